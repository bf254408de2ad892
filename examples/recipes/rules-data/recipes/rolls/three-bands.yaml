name: Three bands
inputs:
  stat: {label: Stat, default: 1}
steps:
  - {roll: move, dice: 2d6 + stat}
  - {outcome: success, when: move >= 10}
  - {outcome: partial, when: move >= 7}
  - {outcome: failure}
