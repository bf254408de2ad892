name: Evasion
pose: retreat
kind: evasion
summary: Step out of reach before the blow arrives.
stats: {xp: 2, initiative: +2D, move: 4 m (fixed)}
requires: [{stat: dodge, at_least: 3D}, {stat: dexterity, at_least: 3D}]
tags: [abort, move/dodge]
text: |
  If this maneuver's [[initiative]] is higher than that of a close attack, you take its Move in whichever direction you
  like. With room to leave the attack's reach, you avoid it with no roll. Each Evasion avoids one attack.
reaction:
  label: "{'Evasion' if declared else 'Abort to Evasion'}"
main: [dexterity, foe_initiative]
steps:
  - use: slip-away
examples:
  - text: >-
      A guard swings at Mei on initiative 4D. Her Dexterity 3D and Evasion make 5D, so she is gone before the blow
      lands.
    set: {dexterity: 3D, foe_initiative: 4D}
    dice: []
    outcome: evaded
rulings:
  - source: Evasion is given no roll, and nothing says what it does to the attack.
    ruling: An Evasion needs no roll. It foils any attack that you interrupt, if you leave that attack's reach.
    why: The maneuver is described as movement alone.
    at_table: no
