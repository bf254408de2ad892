name: Highest die
inputs:
  pool: {label: Pool, type: dice, default: 3d6}
steps:
  - {roll: action, dice: pool, keep_highest: 1}
  - {outcome: critical, when: "showing(action, 6) >= 2"}
  - {outcome: success, when: action == 6}
  - {outcome: partial, when: action >= 4}
  - {outcome: failure}
