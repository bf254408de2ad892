name: Heavy Hands
pose: body-blow
kind: training
stats: {points: 3, damage: 1d6 (a Straight)}
max_times: 3
offered: no
requires: [{stat: might, at_least: 12}]
text: Each rank adds 1 to the damage of every blow.
inputs:
  heavy_hands: {default: 1}
main: [skill, heavy_hands, foe_guard]
