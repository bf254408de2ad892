name: Power Uppercut
pose: uppercut
aliases: [Uppercut]
kind: punch
summary: A rising punch that drops a leaping foe.
stats: {xp: 4, initiative: -1D, attack: +1D, damage: +1D, move: 1 m (fixed)}
requires: [{stat: brawl, at_least: 3D}]
tags: [downs-aerial]
text: |
  You punch upward from the hips. If you hit an [[aerial]] foe, they suffer a [[knockdown]].
main: [brawl, foe_parry, foe_posture]
steps:
  - use: strike
