wounds:
  name: Wounds
  columns: {dice: {label: Dice, type: number}}
  rows: [{label: Well, dice: 0}, {label: Hurt, dice: 1}, {label: Maimed, dice: 2}]
builds:
  name: Builds
  columns: {damage: {label: Damage, type: number}}
  rows: [{range: 1-10, label: Slight, damage: 0}, {range: 11-99, label: Heavy, damage: 1}]
