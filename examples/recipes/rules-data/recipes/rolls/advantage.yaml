name: Advantage
inputs:
  edge: {label: Edge, options: [even, advantage, disadvantage]}
  target: {label: Target number, default: 15}
steps:
  - roll: check
    dice: (1d20 if edge == 'even' else 2d20) + 3
    keep_highest: 1 if edge == 'advantage' else 0
    keep_lowest: 1 if edge == 'disadvantage' else 0
    against: target
  - {outcome: success, when: check.margin >= 0}
  - {outcome: failure}
