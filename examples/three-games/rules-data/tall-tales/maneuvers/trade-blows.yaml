name: Trade Blows
kind: brawling
free: yes
stats: {stat: grit}
text: You plant your feet and swing.
outcomes:
  trouble:
    text: The foe lands one and you don't.
    effects: [{effect: you.bruises, add: 1}]
  bargain:
    text: You each take a bruise.
    effects: [{effect: you.bruises, add: 1}, {effect: foe.bruises, add: 1}]
  triumph:
    text: The foe takes a bruise.
    effects: [{effect: foe.bruises, add: 1}]
examples:
  - text: With advantage you drop the 2, and 4 + 5 + 1 makes 10.
    set: {grit: 1, edge: advantage}
    dice: [4, 2, 5]
    outcome: triumph
pose:
  shows: Two fighters stand their ground and punch each other at once.
  you: {hit: {hand: face}, arms: [[85, 120], [-72, -22]]}
  foe: {hit: {hand: belly}, arms: [[50, 80], [-72, -22]]}
