name: Knee Strike
pose: knee-strike
kind: kick
summary: A fast knee that floors a nearby foe.
stats: {xp: 3, initiative: +2D, attack: +1D, damage: +1D, move: 0 m (fixed)}
requires: [{stat: brawl, at_least: 5D}]
tags: [knockdown]
text: |
  You drive a knee into a foe who is no more than 2 m away. Any hit causes a [[knockdown]].
steps:
  - use: strike
