name: Wall Run
kind: trick
stats: {xp: 2, pool: +0}
requires: [{stat: body, at_least: 3}]
text: You run along a wall and drop down behind the foe.
outcomes:
  behind: {label: You are behind the foe, short: Behind, success: yes, text: Their Guard is 1 until their next turn.}
steps:
  - use: pool
  - {effect: foe.outflanked, to: yes}
  - outcome: behind
pose:
  shows: A fighter runs up a wall, high above the foe.
  you: {lift: 44, torso: 205, arms: [[-70, -20], [85, 150]], legs: [[125, 60], [70, 20]]}
  foe: {at: -62, turned: yes, head: 200}
  props: {draw: wall, at: foot, by: [5, 0]}
  arrows: {at: hip, from: [-26, -62], to: [-6, -18], bend: -6}
