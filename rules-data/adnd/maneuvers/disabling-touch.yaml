name: Disabling Touch
pose: disabling-touch
kind: touch
summary: One touch paralyzes the whole body.
stats: {rank: grand-mastery, uses: 1 attack, to_hit: -8, duration: 1d4, effect: Paralyzes the foe}
requires: [stunning-touch]
tags: [nerve-touch, move/nerve-strike]
text: |
  The summit of the art of nerves. Roll to hit with a [[touch]] at {stats.to_hit}. It does no damage. If it lands, the foe
  must make a [[saving-throw]] against paralyzation or be wholly [[paralyzed]] for {stats.duration} rounds.

  A second touch doesn't add to the time; keep the longer of the new roll and what is left. Like every
  [[nerve-touch]], it works only on a living foe with nerves.
rulings:
  - source: The skill is said to work like Pain Touch, without listing what carries over.
    ruling: Disabling Touch has Pain Touch's save and limits, and does no damage. It causes no pain.
    why: Paralysis is given as the result of the failed save.
    at_table: no
inputs:
  rounds_left: {fill: foe.paralyzed.rounds}
main: [thac0, foe_ac, foe_save]
outcomes:
  paralyzed: {label: The foe is paralyzed, short: Paralyzed, success: yes, text: "The foe is wholly [[paralyzed]] and helpless.", effects: [{effect: foe.paralyzed, to: yes, turns: rounds}]}
steps:
  - {use: nerve-touch}
  - {use: duration, reads: "If its save fails, the foe is wholly [[paralyzed]] for {stats.duration} round(s)."}
  - {outcome: paralyzed, reads: no}
examples:
  - text: A grand master with THAC0 10 needs a 9 against AC 6. She rolls it, the foe's save fails on a 7, and he stands rigid for 2 rounds.
    set: {thac0: 10, rank: grand-mastery, foe_ac: 6, foe_save: 13}
    dice: [9, 7, 2]
    outcome: paralyzed
    values: {rounds: 2}
