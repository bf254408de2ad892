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
