name: Heavy Strike
pose: cross
aliases: [Heavy Punch]
kind: basic
free: yes
summary: A punch with nothing held back.
stats: {xp: 0, initiative: +0, attack: +0, damage: +1D, move: +0 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/punch]
text: |
  You punch as hard as you can.
steps:
  - use: strike
