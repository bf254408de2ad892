name: Damage roll
summary: Roll any damage against Strength for a wound level.
text: Roll damage from any source against the target's Strength and armor, for a [[wound-levels|wound level]].
role: tool
inputs:
  damage_dice:
    fill: you.strength * you.multiplier + (you.weapon_damage if you.armed else 1D if you.trained else 0)
  force_point: {fixed: no}
  points_left: {fill: 0 if you.force else you.character_points_left}
main: [damage_dice, foe_strength, foe_armor]
outcomes:
  unhurt: {success: no}
steps:
  - {use: flat-damage, with: {amount: damage_dice}}
  - {outcome_of: wound, reads: no}
