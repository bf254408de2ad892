name: Atemi Strike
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
  - text: The foe's resistance of 13 is halved to 6, so damage 15 incapacitates them.
    set: {brawl: 6D, strength: 3D, foe_parry: none, foe_strength: 3D}
    dice: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5]
    outcome: incapacitated
    values: {halved: 6}
rulings:
  - source: The foe's Strength roll is halved, with no word on rounding.
    ruling: Halve the rolled total and round down.
    why: It is the roll that is halved, not the number of dice.
