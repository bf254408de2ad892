name: Weapon-block
pose: weapon-block
kind: defense
summary: Parry a melee weapon with empty hands.
aliases: [Weapon block]
stats: {opposed: Melee combat, effect: Stops the attack, reaction: yes}
tags: [move/weapon-block]
text: |
  As a [[term:reaction]], you turn aside a melee weapon without holding one yourself. Roll martial arts against the
  foe's [[melee-combat]] roll, which gets no bonus for your being unarmed. If you {not @not-blocked.when.verb} it, the
  attack is blocked and you earn a [[term:counterattack]].
offered: foe.armed
reaction:
  when: attack.weapon
  sets: {foe_defends: "'weapon-block'"}
inputs:
  foe_parry: {default: none, fill: foe.counter_defense}
  foe_armed: {default: yes, help: It adds to their parry of your counterattack.}
main: [martial_arts, foe_attack]
outcomes:
  blocked: {text: The weapon does you no harm.}
steps:
  - use: react
  - roll: block
    called: your block
    worked: Block
    dice: martial_arts
    if_no_dice: no-dice
    reads: Roll your martial arts to block.
    modifiers:
      - {add: martial_arts, for: Force Point, when: force_point}
      - {from: roll-modifiers}
  - {id: complication, use: complication, with: {face: block.wild}}
  - use: pay-for-roll
  - roll: attack
    by: foe
    label: Foe's attack
    called: the foe's attack
    dice: foe_attack
    reads: The foe rolls melee combat to attack.
    modifiers:
      - {add: -1D * foe_penalty, for: "Stuns, wounds and actions", when: count(foe_attack) > 0}
  - {id: foe-complication, use: complication, with: {face: attack.wild, whose: '"The foe''s"', of: "'attack'"}}
  - {outcome: not-blocked, when: block < attack, if_reads: "your total {@when.verbs} theirs", reads: The attack hits you.}
  - {use: earn-counterattack, reads: "Otherwise you block it, and earn a [[term:counterattack]]."}
  - {outcome: blocked, reads: no}
examples:
  - text: A pirate swings a vibroblade at Dara and rolls 15. Her own 15 is enough, and she turns it aside.
    set: {martial_arts: 5D, foe_attack: 4D}
    dice: [3, 2, 4, 3, 3, 4, 4, 5, 2]
    outcome: blocked
    values: {block: 15, attack: 15}
rulings:
  - source: Weapon-block is a parry, but is not marked as a reaction.
    ruling: Weapon-block is always a reaction.
    why: It can only be used in answer to an attack.
    at_table: no
  - source: Weapon-block is an opposed roll, yet its effect speaks of making a difficulty.
    ruling: A tie blocks, and the attacker gets no bonus for your being unarmed.
    why: Meeting a difficulty is enough, and parrying weapons unarmed is what the technique teaches.
    at_table: no
