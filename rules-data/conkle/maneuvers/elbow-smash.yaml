name: Elbow Smash
pose: elbow-smash
aliases: [Elbow Strike]
kind: punch
summary: A fast, hard blow at very close range.
stats: {xp: 2, initiative: +2D, attack: +1D, damage: +1D, move: 1 m (fixed)}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/elbow-smash]
text: |
  You step in close and drive your elbow into the foe.
steps:
  - use: strike
