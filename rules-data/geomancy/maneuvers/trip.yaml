name: Trip
kind: offensive
free: yes
summary: Sweep the foe's legs, best of all when they run.
aliases: [Tripping]
stats: {used: turn, rolls: strike, modifier: (+5 if the foe runs), effect: Foe falls prone}
tags: [move/foot-sweep]
text: |
  Roll to [[striking|strike]] a foe who is at most one [[size-class]] larger than you, with +5 if they are running or charging.
  They defend as usual. If you hit, you deal no damage, but they fall [[prone]].
outcomes:
  parried: {text: They keep their feet.}
steps:
  - {outcome: not-allowed, when: too_large, say: The foe is too large to trip., reads: "The foe must be no more than one [[size-class]] larger than you."}
  - use: strike
    with:
      extra:
        - {add: +5, if: The foe is running or charging, input: foe_running}
  - {outcome: parried, when: is_parried, reads: no}
  - use: offer-extra-attack
  - {outcome: knocked-down, reads: "Unless they dodge or parry, they fall [[prone]]."}
examples:
  - text: Against a running foe, 7 + 4 + 5 is enough to get past a dodge of 15.
    set: {attack_bonus: 4, foe_running: yes, foe_defense: dodge, foe_bonus: 2}
    dice: [7, 13]
    outcome: knocked-down
    values: {attack: 16}
rulings:
  - source: It does not say whether a trip also deals damage.
    ruling: It deals none.
    why: Shield Bash and Slam Attack, which do, both say how much.
  - source: It names only a dodge and a parry as the foe's answers.
    ruling: They may try a Simo-Strike instead, which does not keep them on their feet. A charger cannot, as the trip is itself an answer to their move.
    why: Striking names the same two, and a Simo-Strike answers that.
