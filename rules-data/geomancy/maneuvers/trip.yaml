name: Trip
pose: trip
kind: offensive
free: yes
summary: Sweep the foe's legs, best of all when they run.
aliases: [Tripping]
stats: {used: turn, rolls: strike, modifier: "({@foe_running.add} if the foe runs)", effect: Foe falls prone}
tags: [move/foot-sweep]
text: |
  Roll to [[striking|strike]] a foe who is at most one [[size-class]] larger than you, with {@foe_running.add} if they
  are running or charging. They defend as usual. If you hit, you deal no damage, but they fall [[prone]].
outcomes:
  parried: {text: They keep their feet.}
forbids:
  - {when: foe.size_class - you.size_class >= 2, reason: The foe is too large to trip.}
steps:
  - {outcome: not-allowed, when: too_large, say: The foe is too large to trip., reads: "The foe must be no more than one [[size-class]] larger than you."}
  - use: strike
    with:
      extra:
        - {add: +5, if: The foe is running or charging, input: foe_running}
  - {outcome: parried, when: is_parried, reads: "If you hit and they do not parry, they fall [[prone]]."}
  - {use: offer-extra-attack, with: {felled: is_felled}}
  - {outcome: knocked-down, reads: no}
examples:
  - text: A thief runs past, and you hook his ankle. The +5 lifts your strike to 16, his dodge is 15, and he falls flat.
    set: {attack_bonus: 4, foe_running: yes, foe_defense: dodge, foe_bonus: 2}
    dice: [7, 13]
    outcome: knocked-down
    values: {attack: 16}
rulings:
  - source: The source does not say whether a trip also deals damage.
    ruling: A trip deals no damage.
    why: The moves that do deal damage, such as Shield Bash, say how much.
    at_table: no
  - source: The source names only a dodge and a parry as the foe's answers.
    ruling: The foe may answer a trip with a Simo-Strike, but it does not keep them on their feet. A charger can only dodge or parry the free trip.
    why: A trip is rolled as a strike, and any strike can be met with a Simo-Strike.
