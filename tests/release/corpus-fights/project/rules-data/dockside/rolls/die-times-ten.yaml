name: Die times ten
offered: no
steps:
  - {roll: total, dice: 1d6 * 10}
  - {outcome: miss, when: total < 50}
  - {outcome: done}
