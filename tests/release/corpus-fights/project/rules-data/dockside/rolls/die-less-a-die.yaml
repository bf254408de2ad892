name: Die less a die
offered: no
steps:
  - {roll: total, dice: 1d6 - 1d6}
  - {outcome: miss, when: total < 1}
  - {outcome: done}
