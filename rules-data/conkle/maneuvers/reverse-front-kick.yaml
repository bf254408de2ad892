name: Reverse Front Kick
pose: reverse-front-kick
kind: kick
summary: A kick that slips past any block.
stats: {xp: 4, initiative: -1D, attack: +1D, damage: +1D, move: -2 m}
requires: [{stat: brawl, at_least: 5D}]
tags: [ignores-blocks]
text: |
  You draw the foe's guard one way and kick from the other. Blocks do not count against it, so you need only reach
  the plain difficulty, normally {base_difficulty}.
main: [brawl, strength, foe_strength]
steps:
  - use: strike
