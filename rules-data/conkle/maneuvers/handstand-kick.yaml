name: Handstand Kick
pose: handstand-kick
kind: kick
summary: Kick upward from your hands, and stay there if you like.
stats: {xp: 2, initiative: -1D, attack: +0, damage: +2D, move: "-4 m, then 2 m (fixed)"}
requires: [{stat: brawl, at_least: 4D}, {stat: dexterity, at_least: 4D}]
tags: [downs-aerial, misses-crouching]
text: |
  You go up on your hands and kick high. It cannot hit a [[crouching]] foe, and an [[aerial]] foe that it hits
  suffers a [[knockdown]]. You may stay on your hands afterward. While you do, use the later Move, and make no
  attack but this one.
exempt: [handstand]
inputs:
  on_hands: {label: You are already on your hands, called: you are already on your hands, type: yes-no, fill: you.on_hands}
main: [brawl, foe_parry, foe_posture]
steps:
  - {use: strike, with: {later: on_hands, slows: yes}}
