name: Axe Kick
pose: axe-kick
kind: kick
summary: A leap that brings the heel down from above.
stats: {xp: 3, initiative: -1D, attack: -1D, damage: +2D, move: -4 m}
requires: [{stat: brawl, at_least: 4D}, jump]
tags: [aerial, hits-crouching, downs-aerial]
text: |
  You jump and drop your heel on the foe. Although you are [[aerial]], it can hit a [[crouching]] foe. If you hit a
  foe who is in the air, they suffer a [[knockdown]].
main: [brawl, foe_parry, foe_posture]
steps:
  - use: strike
