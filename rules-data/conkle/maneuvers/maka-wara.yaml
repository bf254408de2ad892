name: Maka Wara
pose: iron-body
aliases: [Makiwara]
kind: block
summary: A body so hard that hitting it hurts.
stats: {xp: 5, initiative: (see text), attack: (see text), damage: (see text), move: (see text)}
requires: [{stat: dodge, at_least: 5D}]
tags: [move/counterstrike]
text: |
  Years of conditioning have hardened your body. Whenever an unarmed attack hits you, subtract the attacker's Strength
  dice from your Brawling Parry dice. Roll any that are left as damage against their [[resistance]]. This takes no
  action, and does not lessen the damage to you.
role: tool
offered: no
inputs:
  foe_strength: {default: 2D}
outcomes:
  unhurt: {label: The attacker is unhurt, success: no}
  stunned: {label: The attacker is stunned}
  knocked-out: {label: The attacker is out cold}
  wounded: {label: The attacker is wounded}
  wounded-twice: {label: The attacker is wounded twice}
  incapacitated: {label: The attacker is incapacitated}
  mortally-wounded: {label: The attacker is mortally wounded}
  killed: {label: The attacker is killed}
steps:
  - roll: damage
    worked: Damage
    dice: 1D * max(0, count(brawling_parry) - foe_strength_dice)
    if_no_dice: unhurt
    reads: Roll {@dice.1} of damage for each die by which your Brawling Parry exceeds the attacker's Strength.
  - {use: resist, with: {foe_spent: 0}}
  - use: knockout
  - {outcome_of: wound, reads: no}
examples:
  - text: >-
      A guard with Strength 3D punches Mei, whose Brawling Parry is 6D. She rolls the 3D that are left for 13. He
      resists with 8, and is wounded by his own blow.
    set: {brawling_parry: 6D, foe_strength: 3D}
    dice: [4, 4, 5, 2, 3, 3]
    outcome: wounded
rulings:
  - source: The damage is Block dice minus Strength dice, without saying whose Strength or which hits count.
    ruling: >-
      It is the attacker's Strength that you subtract, and any unarmed hit counts. With no dice left there is no damage.
    why: Subtracting your own would punish you for being strong, and a weapon feels no pain.
    at_table: no
