name: Pain Touch
kind: touch
summary: A light touch that racks the foe with pain.
stats: {rank: expertise, uses: 1 attack, to_hit: -4, duration: 2d4, effect: "Foe's attacks, saves and AC 2 worse"}
requires: [sticking-touch]
tags: [nerve-touch, move/nerve-strike]
text: |
  Roll to hit with a [[touch]], which does no damage. If it lands, the foe makes a [[saving-throw]] against
  paralyzation. On a failure it is in agony: its attack rolls and saves take -2, and its AC is 2 worse.

  More touches don't deepen the pain. Roll the duration again, and keep it only if it is longer than the time left.

  Like every [[nerve-touch]], it works only on a living foe with nerves.
inputs:
  rank: {default_from: stats.rank}
  rounds_left: {label: Rounds of pain left, called: the rounds of pain left, help: From an earlier touch., min: 0, max: 100, by_hand: no}
main: [thac0, foe_ac, foe_save]
outcomes:
  pain: {label: The foe is in agony, short: Agony, success: yes, text: "Its attack rolls and saves take -2, and its AC is 2 worse."}
steps:
  - {use: nerve-touch}
  - {roll: duration, label: Rounds, called: the number of rounds, dice: stats.duration}
  - {let: rounds, be: "max(duration, rounds_left)", quiet: yes}
  - {note: "It lasts {rounds} round(s).", reads: no}
  - {outcome: pain}
examples:
  - text: A specialist with THAC0 15 needs a 12 against AC 6. She rolls a 14, the save fails on a 9, and the pain lasts 2 + 3 rounds.
    set: {thac0: 15, rank: specialization, foe_ac: 6, foe_save: 13}
    dice: [14, 9, 2, 3]
    outcome: pain
    values: {rounds: 5}
