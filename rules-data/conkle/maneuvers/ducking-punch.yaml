name: Ducking Punch
pose: ducking-punch
kind: punch
summary: Drop low and punch from there.
stats: {xp: 2, initiative: +0, attack: +1D, damage: +1D, move: 0 m (fixed)}
requires: [{stat: brawl, at_least: 4D}]
tags: [crouching]
text: |
  You drop low and punch. You are [[crouching]], so you and an [[aerial]] foe cannot hit each other.
steps:
  - use: strike
