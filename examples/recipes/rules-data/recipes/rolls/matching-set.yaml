name: Matching set
inputs:
  pool: {label: Pool, type: dice, default: 10d10}
steps:
  - {roll: throw, dice: pool}
  - {outcome: success, when: throw.alike >= 3}
  - {outcome: partial, when: throw.alike == 2}
  - {outcome: failure}
