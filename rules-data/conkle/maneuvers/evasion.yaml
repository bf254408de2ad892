name: Evasion
kind: evasion
summary: Step out of reach before the blow arrives.
stats: {xp: 2, initiative: +2D, move: 4 m (fixed)}
requires: [{stat: dodge, at_least: 3D}, {stat: dexterity, at_least: 3D}]
tags: [abort, move/dodge]
text: |
  You [[interrupt]] an attack and take this maneuver's Move in whichever direction you like. If that leaves you out of
  its reach, the attack fails with no roll.
main: [dexterity, foe_initiative]
steps:
  - use: slip-away
examples:
  - text: Dexterity 3D gives you initiative 5D, ahead of the foe's 4D. You are gone before the blow lands.
    set: {dexterity: 3D, foe_initiative: 4D}
    dice: []
    outcome: evaded
rulings:
  - source: No roll is given.
    ruling: It works automatically if you interrupt and leave the attack's reach.
    why: The maneuver is described as movement alone.
