name: Maka Wara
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
offered: no
inputs:
  foe_strength: {default: 2D}
outcomes:
  unhurt: {label: The attacker is unhurt, success: no}
  stunned: {label: The attacker is stunned}
  knocked-out: {label: The attacker is out cold}
  wounded: {label: The attacker is wounded}
  incapacitated: {label: The attacker is incapacitated}
  mortally-wounded: {label: The attacker is mortally wounded}
  killed: {label: The attacker is killed}
steps:
  - roll: damage
    worked: Damage
    dice: 1D * max(0, count(brawling_parry) - count(foe_strength))
    wild: wild_die
    if_no_dice: unhurt
    reads: Roll {@dice.1} of damage for each die by which your Brawling Parry exceeds the attacker's Strength.
  - use: resist
  - use: knockout
  - {outcome_of: wound, reads: no}
examples:
  - text: Brawling Parry 6D less Strength 3D leaves 3D. Your 13 against their 8 wounds the attacker.
    set: {brawling_parry: 6D, foe_strength: 3D}
    dice: [4, 4, 5, 2, 3, 3]
    outcome: wounded
rulings:
  - source: The damage is Block dice minus Strength dice, without saying whose Strength or which hits count.
    ruling: Subtract the attacker's Strength, on any unarmed hit. With no dice left there is no damage.
    why: Subtracting your own would punish you for being strong, and a weapon feels no pain.
