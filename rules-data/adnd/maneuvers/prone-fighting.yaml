name: Prone Fighting
pose: ground-kick
kind: defense
summary: Half the penalties for fighting on the ground.
aliases: [Ground Fighting]
stats: {rank: proficiency, uses: Nothing, effect: Halves prone penalties}
tags: [move/ground-fighting]
offered: no
text: |
  While you are [[prone]], your attacks take only {@attack-modifiers.you-are-prone-with-prone-fighting.add} instead of
  {@attack-modifiers.you-are-prone.add}, and your AC against melee attacks is only
  {@foe-attack-roll.you-are-prone-with-prone-fighting.add.1} worse instead of {@foe-attack-roll.you-are-prone.add.1}.
  You keep the better AC that lying down gives against missiles.
inputs:
  prone: {fixed: yes}
  prone_fighting: {fixed: yes}
main: [thac0, rank, foe_ac]
steps:
  - {use: strike}
examples:
  - text: Flat on your back with THAC0 15, you need an 11 against AC 6 instead of a 13. You kick upward, roll the 11 and do 4 damage.
    set: {thac0: 15, rank: proficiency, foe_ac: 6}
    dice: [11, 4]
    outcome: hit
