name: Roll under
inputs:
  rating: {label: Rating, default: 55}
steps:
  - {roll: check, dice: d%, against: rating}
  - {outcome: critical, when: check <= rating / 5}
  - {outcome: success, when: check <= rating}
  - {outcome: failure}
