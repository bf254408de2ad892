name: Bottle Smash
kind: strike
stats: {difficulty: Easy, damage: +1D (on Strength)}
text: Whatever is on the table.
steps:
  - use: technique
  - {use: strength-damage, with: {foe_spent: parry_spent}}
  - {effect: foe.fear, add: 1, when: damage > resistance}
  - {outcome_of: wound, reads: no}
