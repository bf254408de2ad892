name: Pool with a penalty
offered: no
steps:
  - {roll: total, dice: skill, modifiers: [{add: -1D, for: Darkness}]}
  - {outcome: miss, when: total < 7}
  - {outcome: done}
