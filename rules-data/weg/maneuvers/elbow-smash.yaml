name: Elbow Smash
pose: elbow-smash
kind: strike
summary: A short, heavy blow that is easy to land.
aliases: [Elbow strike]
stats: {difficulty: Very Easy, damage: +2D (on Strength)}
tags: [move/elbow-smash]
text: |
  You drive your elbow into the foe. If your attack lands, roll damage for a [[wound-levels|wound level]].
main: [martial_arts, foe_parry, foe_strength]
steps:
  - use: strike
examples:
  - text: Dara elbows a sentry who does not parry. A wild 6 lifts her damage to 20. He resists with 10, and is incapacitated.
    set: {martial_arts: 4D, strength: 3D, foe_parry: none, foe_strength: 3D}
    dice: [2, 3, 3, 1, 6, 2, 3, 3, 4, 2, 3, 3, 4]
    outcome: incapacitated
    values: {damage: 20, resistance: 10}
rulings:
  - source: The source adds 1D to damage, without saying to what.
    ruling: Elbow Smash adds its die to a trained punch, and the listed damage counts both.
    why: On bare Strength it would be no better than the punch that every martial artist has.
    at_table: no
