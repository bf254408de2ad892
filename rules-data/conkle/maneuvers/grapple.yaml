name: Grapple
kind: basic
free: yes
summary: Seize the foe and squeeze.
stats: {xp: 0, initiative: -1D, attack: +0, damage: +0, move: +0 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [sustained-hold, move/hold, kind/grab]
text: |
  You seize the foe and squeeze. A hit does damage and starts a [[sustained-hold]].
main: [brawl, foe_parry, holding]
steps:
  - use: hold
examples:
  - text: On a later turn your grip of 11 ties the foe's 11, so the hold stays. Damage 12 against 9 stuns them.
    set: {strength: 3D, foe_strength: 3D, holding: yes}
    dice: [3, 4, 4, 2, 4, 5, 4, 4, 4, 3, 3, 3]
    outcome: stunned
