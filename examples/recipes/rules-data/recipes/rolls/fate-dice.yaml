name: Fate dice
inputs:
  rating: {label: Rating, default: 2}
  opposition: {label: Opposition, default: 2}
steps:
  - {roll: effort, dice: 4dF + rating, against: opposition}
  - {outcome: critical, when: effort.margin >= 3}
  - {outcome: success, when: effort.margin > 0}
  - {outcome: partial, when: effort.margin == 0}
  - {outcome: failure}
