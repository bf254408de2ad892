name: Shoulder Smash
pose: shoulder-smash
kind: athletic
summary: Lunge into a nearby foe, shoulder first.
stats: {xp: 2, initiative: +0, attack: -1D, damage: +2D, move: -2 m}
requires: [{stat: dexterity, at_least: 4D}, jump]
tags: [aerial, move/charge]
text: |
  You launch yourself at a foe who stands no more than 2 m away, and are [[aerial]]. Settle the hit and its damage
  first, then take the rest of your move.
steps:
  - use: strike
