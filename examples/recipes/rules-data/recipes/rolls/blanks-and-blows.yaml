name: Blanks and blows
steps:
  - {roll: blows, dice: "3d[0,0,1,1,1,2]"}
  - {roll: blocks, by: foe, dice: "2d[0,0,0,1,1,2]"}
  - {outcome: success, when: blows > blocks}
  - {outcome: failure}
