name: Pool less a die
offered: no
steps:
  - {roll: total, dice: 3D - 1D}
  - {outcome: miss, when: total < 7}
  - {outcome: done}
