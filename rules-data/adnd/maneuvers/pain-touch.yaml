name: Pain Touch
pose: pain-touch
kind: touch
summary: A light touch that racks the foe with pain.
stats: {rank: expertise, uses: 1 attack, to_hit: -4, duration: 2d4, effect: "Foe's attacks, saves and AC 2 worse"}
requires: [sticking-touch]
tags: [nerve-touch, move/nerve-strike]
text: |
  Roll to hit with a [[touch]] at {stats.to_hit}. It does no damage. If it lands, the foe must make a [[saving-throw]]
  against paralyzation or be in agony for {stats.duration} rounds: its attack rolls take
  {@foe-attack-roll.the-foe-is-in-agony.add} and its saves {@nerve-touch.the-foe-is-in-agony.add}, and its AC is
  {@hit-or-miss.attack-roll.with.target_ac.1} worse.

  More touches don't deepen the pain. Roll the duration again, and keep it only if it is longer than the time left.

  Like every [[nerve-touch]], it works only on a living foe with nerves.
inputs:
  rounds_left: {fill: foe.pain.rounds}
main: [thac0, foe_ac, foe_save]
outcomes:
  pain:
    label: The foe is in agony
    short: Agony
    success: yes
    text: The foe takes −2 on attack rolls and saves, and has an AC that is 2 worse.
    effects: [{effect: foe.pain, to: yes, turns: rounds}]
steps:
  - {use: nerve-touch}
  - {use: duration, reads: "If its save fails, the foe is in agony for {stats.duration} round(s)."}
  - {outcome: pain, reads: no}
examples:
  - text: A specialist with THAC0 15 needs a 12 against AC 6. She rolls a 14, the save fails on a 9, and the pain lasts 2 + 3 rounds.
    set: {thac0: 15, rank: specialization, foe_ac: 6, foe_save: 13}
    dice: [14, 9, 2, 3]
    outcome: pain
    values: {rounds: 5}
