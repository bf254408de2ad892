name: Atemi Strike
pose: nerve-strike
aliases: [Atemi]
kind: punch
summary: Hit a vital point, and halve the foe's resistance.
stats: {xp: 4, initiative: -1D, attack: -1D, damage: +2D, move: -2 m, willpower: 1}
requires: [{stat: brawl, at_least: 6D}, phoenix-eye-fist]
tags: [halves-resistance, ignores-armor, move/nerve-strike]
text: |
  You strike a nerve or other weak spot, which must be one that no armor covers. The foe rolls Strength alone for
  their [[resistance]] and halves the total, rounding down.
steps:
  - use: strike
examples:
  - text: >-
      Mei finds a nerve under a guard's arm for 15 damage. He rolls 13 to resist, which is halved to 6. A margin of 9
      incapacitates him.
    set: {brawl: 6D, strength: 3D, foe_parry: none, foe_strength: 3D}
    dice: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5]
    outcome: incapacitated
    values: {halved: 6}
rulings:
  - source: The foe's Strength roll is halved, with no word on rounding.
    ruling: Halve the total that the foe rolls, not their dice, and round down.
    why: It is the roll that is halved, not the number of dice.
    at_table: no
  - source: The target must be an unarmored point, with no rule for finding one.
    ruling: Armor never counts against this strike. If the GM finds no gap in the foe's armor, you cannot use it.
    why: Most armor leaves some point bare, and the Attack penalty already pays for aiming.
