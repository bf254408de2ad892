name: Heel Stamp
pose: heel-stamp
aliases: [Push Kick]
kind: kick
summary: Shove off the foe with your heel to open a gap.
stats: {xp: 2, initiative: +2D, attack: +0, damage: -4D, move: +2 m}
requires: [{stat: brawl, at_least: 4D}]
tags: [knockback]
text: |
  You plant your heel on the foe and push off. On a hit you go back 2 m. Add your Strength and Dexterity dice and
  subtract the foe's Strength dice: they are [[knockback|knocked back]] that many meters, if any.
outcomes:
  unhurt: {short: Only shoved}
main: [brawl, strength, foe_parry]
steps:
  - use: strike
    with:
      on_hit:
        - let: distance
          label: Knockback
          unit: m
          be: max(0, count(strength) + count(dexterity) - foe_strength_dice)
          reads: The foe goes back 1 m for each die by which your Strength and Dexterity together exceed their Strength.
        - {id: foe-knocked-back, note: "The foe is [[knockback|knocked back]] {distance} m.", when: distance > 0, reads: no}
        - {id: you-go-back, note: You go back 2 m.}
        - {use: torn-loose, when: distance > 0}
examples:
  - text: >-
      Mei stamps at a guard and hits with 14. Her Strength 3D and Dexterity 4D, less his Strength 2D, drive him back 5
      m. She has no dice left for damage.
    set: {brawl: 4D, strength: 3D, dexterity: 4D, foe_parry: none, foe_strength: 2D}
    dice: [3, 4, 5, 2]
    outcome: unhurt
    values: {distance: 5}
rulings:
  - source: The distance is a difference between attributes, with no word on rolling or on which is subtracted.
    ruling: For the distance, count whole dice and roll nothing. It is never less than 0 m.
    why: Rolled totals would send an ordinary foe 10 m.
    at_table: no
