name: Doubled pool
offered: no
steps:
  - {roll: total, dice: skill * 2}
  - {outcome: miss, when: total < 21}
  - {outcome: done}
