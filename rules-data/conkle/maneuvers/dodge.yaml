name: Dodge
pose: duck
kind: basic
free: yes
summary: Get out of the way of ranged attacks.
stats: {xp: 0, initiative: +6D, move: +2 m}
requires: [{stat: dodge, at_least: 3D}]
tags: [abort, move/dodge, kind/evasion]
text: |
  Roll Dodge. Your total replaces the difficulty of ranged attacks on you this turn. It is no help against a blow or a
  grab: up close, use [[block]].
reaction:
  label: "{'Dodge' if declared else 'Abort to Dodge'}"
  when: attack.ranged and you.dodge_total == 0
  usual: yes
  sets: {foe_parry: you.dodge * you.multiplier - 1D * you.penalty}
inputs:
  foe_attack: {foe_stat: dexterity, fill: foe.dexterity * foe.multiplier - 1D * foe.penalty}
steps:
  - {use: defend, with: {pool: dodge}}
