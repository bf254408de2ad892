name: Quick Strike
pose: jab
aliases: [Jab]
kind: basic
free: yes
summary: A light, fast blow.
stats: {xp: 0, initiative: +3D, attack: +0, damage: +0, move: +2 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/punch]
text: |
  You jab with whatever is nearest the foe: a fist, an elbow, a knee or any other limb.
steps:
  - use: strike
