name: Wandering monster
offered: no
inputs:
  level: {label: Dungeon level, default: 5, min: 1}
outcomes:
  quiet: {label: Nothing comes, success: yes}
  monster: {label: Something comes}
steps:
  - {roll: chance, dice: 1d20}
  - {outcome: monster, when: chance <= level}
  - {outcome: quiet}
