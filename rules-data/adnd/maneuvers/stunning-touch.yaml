name: Stunning Touch
pose: stunning-touch
kind: touch
summary: One touch leaves the foe reeling.
stats: {rank: high-mastery, uses: 1 attack, to_hit: -4, duration: 1, effect: Stuns the foe}
requires: [paralyzing-touch]
tags: [nerve-touch, move/nerve-strike, move/stunning-blow]
text: |
  Roll to hit with a [[touch]] at {stats.to_hit}. It does no damage. If it lands, the foe must make a [[saving-throw]]
  against paralyzation or be [[stunned]] for {stats.duration} round. A second touch doesn't add to the time.

  Like every [[nerve-touch]], it works only on a living foe with nerves.
rulings:
  - source: The skill is said to work like Pain Touch, and gives no to-hit number of its own.
    ruling: Stunning Touch stuns the foe, and causes neither pain nor damage.
    why: The result of the failed save is the only change that the source names.
    at_table: no
inputs:
  rounds_left: {fill: foe.stunned.rounds}
main: [thac0, foe_ac, foe_save]
outcomes:
  stunned: {label: The foe is stunned, short: Stunned, success: yes, text: "The foe can't act while [[stunned]], and attackers gain {@target-modifiers.the-foe-is-prone-or-stunned.add}.", effects: [{effect: foe.stunned, to: yes, turns: rounds}]}
steps:
  - {use: nerve-touch}
  - {use: duration, reads: "If its save fails, the foe is [[stunned]] for {stats.duration} round(s)."}
  - {outcome: stunned, reads: no}
examples:
  - text: A high master with THAC0 12 needs a 7 against AC 6. The touch lands, but the foe's 13 is just enough.
    set: {thac0: 12, rank: high-mastery, foe_ac: 6, foe_save: 13}
    dice: [7, 13]
    outcome: saved
