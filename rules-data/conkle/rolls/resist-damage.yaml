name: Resist damage
summary: See how badly a hit hurts you.
text: |
  When you are hit, roll your [[resistance]] against the foe's damage.
main: [strength, foe_damage, armor]
steps:
  - use: take-damage
  - use: suffer
