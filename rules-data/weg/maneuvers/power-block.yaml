name: Power Block
pose: power-block
kind: defense
summary: A parry that hurts the attacker.
stats: {difficulty: Moderate, opposed: The attack, damage: +1D (on Strength), effect: Stops the attack, reaction: yes}
tags: [move/block]
text: |
  You meet an attack with a blow of your own, as a [[term:reaction]]. Your roll must reach the
  [[term:difficulty]] and {to_win('defender').verb} the foe's attack, which has
  {@opposed-block.weapon-against-bare-hands.add} if it is made with a weapon. If it does, the attack is stopped, you
  roll damage for a [[wound-levels|wound level]], and you earn a [[term:counterattack]].
inputs:
  foe_parry: {default: none, fill: foe.counter_defense}
main: [martial_arts, difficulty, foe_attack]
outcomes:
  failed: {label: The block fails, text: "The action is spent, and the foe's attack needs only its own difficulty."}
  unhurt: {label: "Blocked, but the foe is unhurt"}
  stunned: {label: "Blocked: the foe is stunned"}
  wounded: {label: "Blocked: the foe is wounded"}
  wounded-twice: {label: "Blocked: the foe is wounded twice"}
  incapacitated: {label: "Blocked: the foe is incapacitated"}
  mortally-wounded: {label: "Blocked: the foe is mortally wounded"}
  killed: {label: "Blocked: the foe is killed"}
steps:
  - use: opposed-block
  - use: strength-damage
  - use: earn-counterattack
    with: {asks: ask_follow_up and wound < 'incapacitated', spent: damage_spent, foe_spent: resist_spent}
  - {outcome_of: wound, reads: no}
examples:
  - text: A thug swings at Dara with a 13. Her 18 reaches Moderate and stops him, and her damage of 12 against his 10 stuns him.
    set: {martial_arts: 5D, strength: 3D, foe_attack: 4D, foe_strength: 3D}
    dice: [4, 4, 3, 5, 2, 3, 3, 4, 3, 2, 4, 3, 3, 4, 3, 3]
    outcome: stunned
    values: {skill: 18, attack: 13}
rulings:
  - source: The source lists a Moderate difficulty and also calls for a successful parry.
    ruling: A block that falls short of its difficulty stops nothing, even if it beats the attack.
    why: A technique is one roll, which has to meet every number that is set against it.
  - source: Power Block is called a parry, and a parry's total stands for the round.
    ruling: A Power Block or Weapon-block meets one attack, in place of any parry total that stands. Each is one more action.
    why: A technique is an action every time that it is rolled, and one Power Block could otherwise hurt every attacker.
