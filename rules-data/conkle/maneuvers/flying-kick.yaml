name: Flying Kick
pose: flying-kick
aliases: [Jump Kick]
kind: kick
summary: A leaping, feet-first attack.
stats: {xp: 4, initiative: +0, attack: +1D, damage: +1D, move: +4 m}
requires: [{stat: brawl, at_least: 5D}, {stat: dexterity, at_least: 5D}, jump]
tags: [aerial, move/flying-kick]
text: |
  You cross the gap in the air and land a foot on the foe. You are [[aerial]], so you and a [[crouching]] foe cannot
  hit each other.
steps:
  - use: strike
