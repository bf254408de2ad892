name: Foot Sweep
pose: foot-sweep
aliases: [Leg Sweep, Trip]
kind: kick
summary: Take the foe's legs out from under them.
stats: {xp: 1, initiative: -2D, attack: +0, damage: +1D, move: -4 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [crouching, knockdown, move/foot-sweep]
text: |
  You drop and scythe at the foe's ankles. Any hit causes a [[knockdown]]. You are [[crouching]], so you and an
  [[aerial]] foe cannot hit each other.
steps:
  - use: strike
