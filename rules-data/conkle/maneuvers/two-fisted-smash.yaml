name: Two-Fisted Smash
pose: two-fisted-smash
kind: punch
summary: Both fists brought down together.
stats: {xp: 3, initiative: -2D, attack: -1D, damage: +3D, move: 1 m (fixed)}
requires: [{stat: brawl, at_least: 4D}]
text: |
  You lock your hands together overhead and bring them down like a hammer.
steps:
  - use: strike
