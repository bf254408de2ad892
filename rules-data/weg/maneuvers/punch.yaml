name: Punch
pose: cross
kind: basic
free: yes
summary: The plain blow that everyone knows.
aliases: [Brawling attack, Unarmed attack]
stats: {difficulty: Very Easy, damage: +1D (on Strength)}
tags: [move/punch, kind/strike]
text: |
  Everyone can punch, and it never counts among the techniques you have learned. A Very Easy attack has a
  [[term:difficulty]] of {base_difficulty}. If the foe parries or dodges, their total replaces that, even when it is
  lower. A hit rolls damage for a [[wound-levels|wound level]].

  The extra damage die comes from [[martial-arts]]. With only brawling, or no skill at all, you deal your Strength
  alone, unless you have a natural weapon such as claws.
main: [martial_arts, foe_parry, foe_strength]
steps:
  - use: basic-attack
examples:
  - text: Dara's punch and a thug's parry both come to 12, so she hits. Her damage of 14 against his 9 wounds him.
    set: {martial_arts: 4D, strength: 3D, foe_parry: 3D, foe_strength: 3D}
    dice: [3, 4, 2, 3, 4, 4, 4, 5, 3, 2, 4, 2, 3, 4]
    outcome: wounded
    values: {attack: 12, parry: 12, damage: 14, resistance: 9}
