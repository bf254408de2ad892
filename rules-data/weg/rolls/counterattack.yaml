name: Counterattack
summary: The free punch or kick after a reaction that worked.
stats: {difficulty: Very Easy, damage: +1D (on Strength)}
text: |
  This rolls a [[term:counterattack]] as a [[punch]] or [[kick]]. Do not count it among your actions. The foe can parry or
  dodge only if they kept an action for it.
inputs:
  foe_parry: {default: none}
main: [martial_arts, foe_parry, foe_strength]
outcomes:
  miss: {text: Play passes to the next character.}
  parried: {text: The foe cannot counter a counterattack. Play passes to the next character.}
steps:
  - use: basic-attack
