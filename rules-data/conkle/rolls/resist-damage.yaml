name: Resist damage
summary: See how badly a hit hurts you.
text: |
  When you are hit, roll your [[resistance]] against the foe's damage. If the attack knocks you down and you know
  [[breakfall]], roll Dexterity in place of Strength.
role: tool
inputs:
  knocked_down: {label: The attack knocks you down, called: the attack knocks you down, type: yes-no, by_hand: no}
main: [strength, foe_damage, armor]
steps:
  - {use: take-damage, with: {toughness: dexterity if knocked_down and knows_breakfall else strength}}
  - {id: falls, effect: you.footing, to: ground, when: knocked_down}
  - id: maka-wara
    note: An unarmed attacker takes the damage of your [[maka-wara]], if your defense has not settled that already.
    when: knows_maka_wara
  - use: suffer
