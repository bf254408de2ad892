name: Haymaker
pose: haymaker
kind: punch
summary: A wild swing that can drive the foe back.
stats: {xp: 2, initiative: -2D, attack: -1D, damage: +2D, move: -2 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [knockback]
text: |
  You wind up and swing wide. On a hit you both roll Strength, and the foe is [[knockback|knocked back]] 2 m unless
  they roll higher.
steps:
  - {use: strike, with: {on_hit: [{use: knockback}]}}
