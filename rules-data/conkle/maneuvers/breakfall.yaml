name: Breakfall
pose: breakfall
kind: athletic
summary: Land safely and come up ready.
stats: {xp: 3, initiative: (see text), attack: (see text), damage: (see text), move: (see text)}
requires: [{stat: dexterity, at_least: 3D}]
tags: [move/fall]
text: |
  When a maneuver knocks you down, roll Dexterity in place of Strength for your [[resistance]] to its damage. You
  also ignore the {@initiative.knockdown.add} initiative that follows a [[knockdown]]. This takes no action.
role: tool
offered: no
main: [dexterity, foe_damage]
steps:
  - {use: take-damage, with: {toughness: dexterity}}
  - id: no-initiative-lost
    note: The [[knockdown]] costs you no initiative.
    when: injury < 'incapacitated'
    reads: The [[knockdown]] costs you no initiative.
  - {id: falls, effect: you.footing, to: ground}
  - use: suffer
examples:
  - text: >-
      A guard throws Mei for 14 damage. She resists with her Dexterity 5D in place of Strength 2D, rolls 17, and lands
      unhurt.
    set: {dexterity: 5D, strength: 2D, foe_damage: 4D}
    dice: [3, 4, 5, 2, 4, 3, 3, 5, 2]
    outcome: you-unhurt
