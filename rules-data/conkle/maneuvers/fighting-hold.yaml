name: Fighting Hold
pose: fighting-hold
kind: grab
summary: Hold the foe with one limb and batter them with the rest.
stats: {xp: 4, initiative: -1D, attack: -1D, damage: +2D, move: 2 m (fixed)}
requires: [{stat: brawl, at_least: 5D}]
tags: [sustained-hold, move/hold]
text: |
  You trap the foe and batter them with whichever limbs are free. A hit does damage and starts a [[sustained-hold]].
main: [brawl, foe_parry, holding]
steps:
  - use: hold
