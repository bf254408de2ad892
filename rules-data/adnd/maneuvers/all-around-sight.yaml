name: All Around Sight
pose: sense-behind
kind: defense
summary: Foes gain nothing from your flank or rear.
aliases: [All-Round Sight]
stats: {rank: proficiency, uses: Nothing, effect: No flank or rear bonus against you}
offered: no
text: |
  Sharp ears and constant attention tell you what is behind you. An attack on your flank or rear counts as an
  ordinary attack from the front and gains no bonus. You also add {@surprise.all-around-sight.add} to your [[surprise]]
  rolls.
inputs:
  all_around_sight: {fixed: yes}
  attacked_from: {default: rear}
main: [ac, foe_thac0]
steps:
  - {id: no-flank-bonus, note: "It gains nothing from your flank or rear.", when: attacked_from != 'front', reads: "The foe gains nothing from your flank or rear, where it would usually add {@foe-attack-roll.from-the-flank.add} or {@foe-attack-roll.from-the-rear.add}."}
  - {use: foe-attack}
examples:
  - text: A thug with THAC0 17 swings at your back, AC 6. His 10 would hit with the usual +2, but he needs an 11.
    set: {ac: 6, foe_thac0: 17}
    dice: [10]
    outcome: foe-misses
