name: Quick Strike
pose: jab
aliases: [Jab]
kind: basic
free: yes
summary: A light, fast blow.
stats: {xp: 0, initiative: +3D, attack: +0, damage: +0, move: +2 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/punch]
text: |
  You jab with whatever is nearest the foe: a fist, an elbow, a knee or any other limb.

  With a weapon in your hand, roll its damage dice in place of your Strength, and add
  {@attack-roll.weapon-against-a-bare-block.add.1} to the attack if the foe blocks bare-handed.
steps:
  - use: strike
