name: Shoulder Throw
pose: shoulder-throw
kind: grappling
summary: Hurl the foe to the ground.
aliases: [Throw]
stats: {difficulty: Moderate, damage: 3D (flat), effect: Foe falls}
tags: [move/throw]
text: |
  You heave the foe over your shoulder. If your attack lands, they fall [[prone]], and you roll damage for a
  [[wound-levels|wound level]] without adding your Strength.
steps:
  - use: throw
  - {outcome_of: wound, reads: no}
examples:
  - text: Dara throws a guard with a 16. Her damage of 8 against his 11 does no harm, but he is on the ground all the same.
    set: {martial_arts: 5D, foe_parry: none, foe_strength: 3D}
    dice: [2, 4, 4, 3, 3, 3, 2, 3, 4, 4, 3]
    outcome: unhurt
    values: {damage: 8, resistance: 11}
rulings:
  - source: The source does not say how long the foe stays down.
    ruling: A thrown foe gets up for nothing next round, or sooner as one more action.
    why: Instant Knockdown works that way, and no other technique says how a fallen foe stands.
    at_table: no
