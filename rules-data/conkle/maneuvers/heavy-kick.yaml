name: Heavy Kick
pose: thrust-kick
kind: basic
free: yes
summary: A slow kick with your weight behind it.
stats: {xp: 0, initiative: -1D, attack: +1D, damage: +2D, move: -2 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/kick]
text: |
  You plant one foot and put your whole weight behind the other.
steps:
  - use: strike
examples:
  - text: >-
      Bruno kicks with 17, past a guard's block of 14. He rolls 16 for damage and the guard resists with 10. A margin of
      6 wounds the guard.
    set: {brawl: 4D, strength: 3D, foe_parry: 4D, foe_strength: 3D}
    dice: [4, 2, 5, 3, 3, 3, 4, 5, 2, 5, 3, 2, 2, 4, 2, 4, 4]
    outcome: wounded
    values: {attack: 17, damage: 16, resistance: 10}
rulings:
  - source: This is the only basic attack with an Attack bonus, which may be a slip for −1D.
    ruling: Heavy Kick's Attack is a bonus, not a penalty.
    why: The printed figure works in play, and the slow initiative pays for it.
    at_table: no
