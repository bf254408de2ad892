name: Spinning Back Fist
pose: spinning-back-fist
aliases: [Spinning Backfist]
kind: punch
summary: A high, whirling blow that a crouch avoids.
stats: {xp: 3, initiative: -1D, attack: +1D, damage: +1D, move: +1 m}
requires: [{stat: brawl, at_least: 4D}]
tags: [misses-crouching]
text: |
  You whirl and strike with the back of your fist. It cannot hit a [[crouching]] foe.
steps:
  - use: strike
