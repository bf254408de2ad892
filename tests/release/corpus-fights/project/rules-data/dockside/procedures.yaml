pace:
  steps: [{let: pace, be: skill + stats.speed - 1D * (actions - 1)}]
contest:
  parameters: {holder: required, victim: required}
  gives: [grip, struggle]
  steps:
    - {roll: grip, dice: holder}
    - {roll: struggle, by: foe, dice: victim}
    - {let: stands, be: grip >= struggle}
    - {effect: foe.held_by, to: you if stands else nobody}
