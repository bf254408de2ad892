name: Quick Kick
pose: snap-kick
kind: basic
free: yes
summary: A snapping kick.
stats: {xp: 0, initiative: +1D, attack: +0, damage: +1D, move: +0 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/kick]
text: |
  You snap out a kick with no wind-up.
steps:
  - use: strike
