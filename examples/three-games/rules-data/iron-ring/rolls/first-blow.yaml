name: First blow
text: Each round, roll a d10 and add your ranks of Footwork. The highest total swings first.
offered: no
outcomes:
  rolled: {label: Your place is set, short: Rolled, success: yes}
steps:
  - {roll: speed, dice: 1d10, modifiers: [{add: footwork, for: Footwork}]}
  - {outcome: rolled, show: [speed]}
