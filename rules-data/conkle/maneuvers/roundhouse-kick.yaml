name: Roundhouse Kick
pose: roundhouse-kick
kind: kick
summary: A wide, turning kick.
stats: {xp: 3, initiative: -1D, attack: +0, damage: +2D, move: +0 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/spinning-kick]
text: |
  You pivot on one foot and swing the other into the foe in a wide arc.
steps:
  - use: strike
