name: Bear Hug
pose: bear-hug
kind: grab
summary: Wrap the foe up and crush them.
stats: {xp: 2, initiative: -1D, attack: -1D, damage: +1D, move: 2 m (fixed)}
requires: [{stat: brawl, at_least: 4D}]
tags: [sustained-hold, move/hold]
text: |
  You wrap both arms around the foe and crush. A hit does damage and starts a [[sustained-hold]].
main: [brawl, foe_parry, holding]
steps:
  - use: hold
