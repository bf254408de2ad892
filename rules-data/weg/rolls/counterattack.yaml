name: Counterattack
summary: The free punch or kick after a reaction that worked.
stats: {difficulty: Very Easy, damage: +1D (on Strength)}
tags: [counterattack]
text: |
  A [[term:counterattack]] may be any attack that you know, and is often a plain [[punch]] or [[kick]]. Do not count it among
  your actions. The foe can answer it only if they kept an action for defense.
# In a fight, a counterattack is chosen from the fighter's own attacks.
role: action
offered: no
inputs:
  difficulty: {default_from: base_difficulty}
  foe_parry: {default: none, fill: foe.standing_parry}
main: [martial_arts, foe_parry, foe_strength]
outcomes:
  miss: {text: Play passes to the next character.}
  parried:
    text: The foe cannot counter a counterattack. Play passes to the next character.
    effects: [{effect: you.may_counter, to: nobody}, {effect: foe.may_counter, to: nobody, when: foe.may_counter == you}]
steps:
  - use: basic-attack
