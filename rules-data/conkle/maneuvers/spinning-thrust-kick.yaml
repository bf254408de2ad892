name: Spinning Thrust Kick
pose: spinning-kick
kind: kick
summary: The hardest kick of all.
stats: {xp: 2, initiative: -1D, attack: +0, damage: +3D, move: -2 m}
requires: [{stat: brawl, at_least: 4D}]
tags: [move/spinning-kick]
text: |
  You turn a full circle and ram your heel straight into the foe.
steps:
  - use: strike
