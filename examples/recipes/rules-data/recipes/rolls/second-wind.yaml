name: Second wind
steps:
  - {roll: healed, dice: 1d6}
  - {effect: you.hp, add: healed}
  - {outcome: success}
