name: Knuckle Fist
pose: knuckle-fist
kind: punch
summary: A driving punch that pushes the foe back or out of the air.
stats: {xp: 3, initiative: +1D, attack: +1D, damage: +1D, move: +0 m}
requires: [{stat: brawl, at_least: 4D}]
tags: [knockback, downs-aerial]
text: |
  You drive your knuckles in. On a hit you both roll Strength, and the foe is [[knockback|knocked back]] 2 m unless
  they roll higher. An [[aerial]] foe also suffers a [[knockdown]].
steps:
  - {use: strike, with: {on_hit: [{use: knockback}]}}
