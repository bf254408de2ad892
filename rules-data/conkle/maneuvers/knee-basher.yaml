name: Knee Basher
pose: knee-basher
kind: grab
summary: Hold the foe's head and knee it again and again.
stats: {xp: 3, initiative: -1D, attack: -1D, damage: +2D, move: 2 m (fixed)}
requires: [{stat: brawl, at_least: 6D}]
tags: [sustained-hold, knockdown, move/hold]
text: |
  You pull the foe's head down onto your knee. A hit does damage, causes a [[knockdown]] and starts a
  [[sustained-hold]]. You knee them again each turn until the hold ends.
main: [brawl, foe_parry, holding]
steps:
  - use: hold
