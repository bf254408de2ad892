name: Head Butt
pose: head-butt
aliases: [Headbutt]
kind: punch
summary: Strike with your forehead.
stats: {xp: 1, initiative: +0, attack: +0, damage: +1D, move: -2 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/headbutt]
text: |
  You slam your forehead into the foe.
steps:
  - use: strike
