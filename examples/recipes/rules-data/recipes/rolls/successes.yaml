# Each 8 or more is a success, each 10 earns another die, and each 1 among the first dice takes a success away.
name: Successes
inputs:
  pool: {label: Pool, type: dice, default: 5d10}
steps:
  - {roll: hits, dice: pool, count_from: 8, explode: yes}
  - {let: net, label: Net successes, be: hits - hits.ones}
  - {outcome: success, when: net >= 1, show: [net]}
  - {outcome: failure}
