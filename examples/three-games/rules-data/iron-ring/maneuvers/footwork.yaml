name: Footwork
pose: footwork
kind: training
stats: {points: 2, damage: 1d6 (a Straight)}
max_times: 3
offered: no
text: Each rank adds 5 to your chance with every blow.
inputs:
  footwork: {default: 1}
main: [skill, footwork, foe_guard]
