name: Hyper Fist
pose: flurry
kind: punch
summary: A flurry of punches on one attack roll.
stats: {xp: 4, initiative: +1D, attack: +1D, damage: -1D, move: 1 m (fixed)}
requires: [{stat: brawl, at_least: 6D}]
tags: [move/multiple-strikes]
text: |
  You punch {@flurry.with.blows.1.times} in a blur. Make one attack roll. If it hits, roll damage
  {@flurry.with.blows.1.times}, each against a fresh [[resistance]] roll. The [[stacking-wounds|wounds stack]].
steps:
  - {use: flurry, with: {blows: 3}}
examples:
  - text: >-
      Mei hits a guard with 21. Her first punch beats his resistance by 5, the second falls short, and the third beats
      it by 4. He is wounded twice.
    set: {brawl: 6D, strength: 3D, foe_parry: none, foe_strength: 2D}
    dice: [3, 3, 3, 3, 3, 3, 3, 5, 5, 2, 3, 2, 3, 3, 4, 4, 5, 2, 3]
    outcome: wounded-twice
rulings:
  - source: There are three damage rolls, but the number of attack rolls is not given.
    ruling: One attack roll decides all the punches. The foe resists each separately.
    why: Only the damage is said to be rolled more than once.
    at_table: no
