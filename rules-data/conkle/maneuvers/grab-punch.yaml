name: Grab Punch
pose: grab-punch
kind: punch
summary: Pull the foe's guard aside and punch through it.
stats: {xp: 2, initiative: -2D, attack: +0, damage: +1D, move: +0 m}
requires: [{stat: brawl, at_least: 4D}]
tags: [ignores-blocks]
text: |
  You drag the foe's guard aside with one hand and punch with the other. Blocks do not count against it, so you
  need only reach the plain difficulty, normally {base_difficulty}.
main: [brawl, strength, foe_strength]
steps:
  - use: strike
