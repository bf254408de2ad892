name: Ten less a die
offered: no
steps:
  - {roll: total, dice: 10 - 1d6}
  - {outcome: miss, when: total < 7}
  - {outcome: done}
