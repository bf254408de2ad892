name: Dice for Grit
offered: no
steps:
  - {roll: total, dice: 1d6 * grit}
  - {outcome: miss, when: total < 7}
  - {outcome: done}
