name: Sprint
pose: sprint
aliases: [Run]
kind: basic
free: yes
summary: Spend the action on covering ground.
stats: {xp: 0, initiative: +3D, move: +6 m}
requires: [{stat: dexterity, at_least: 3D}]
tags: [kind/athletic]
text: |
  You run flat out, and make no attack.
main: [base_move, dexterity, actions]
outcomes:
  moved: {label: You sprint}
steps:
  - use: just-move
