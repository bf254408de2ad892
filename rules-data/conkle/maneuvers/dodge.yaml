name: Dodge
pose: duck
kind: basic
free: yes
summary: Get out of the way of ranged attacks.
stats: {xp: 0, initiative: +6D, move: +2 m}
requires: [{stat: dodge, at_least: 3D}]
tags: [abort, move/dodge, kind/evasion]
text: |
  Roll Dodge. Your total replaces the difficulty of ranged attacks on you this turn. Up close, use [[block]].
inputs:
  foe_attack: {fill: foe.dexterity * foe.multiplier - 1D * foe.penalty}
steps:
  - {use: defend, with: {pool: dodge}}
