name: Another size taken
offered: no
steps:
  - {roll: total, dice: 1d20 - 1d6}
  - {outcome: miss, when: total < 10}
  - {outcome: done}
