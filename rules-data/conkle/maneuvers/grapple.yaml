name: Grapple
pose: grapple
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
  - text: >-
      Bruno grabbed a guard last turn. Both now roll 11 for Strength, and a tie keeps the hold. He squeezes for 12
      damage against 9, which stuns the guard.
    set: {strength: 3D, foe_strength: 3D, holding: yes}
    dice: [3, 4, 4, 2, 4, 5, 4, 4, 4, 3, 3, 3]
    outcome: stunned
