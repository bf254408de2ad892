name: Heavy Strike
pose: cross
aliases: [Heavy Punch]
kind: basic
free: yes
summary: A punch with nothing held back.
stats: {xp: 0, initiative: +0, attack: +0, damage: +1D, move: +0 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/punch]
text: |
  You punch as hard as you can.

  With a weapon in your hand, roll its damage dice in place of your Strength, and add
  {@attack-roll.weapon-against-a-bare-block.add.1} to the attack if the foe blocks bare-handed.
steps:
  - use: strike
