name: Heavy weapon
steps:
  - {roll: damage, dice: 2d6, reroll_up_to: 2}
  - {outcome: success, when: damage >= 8, show: [damage]}
  - {outcome: failure}
