injury:
  name: Injury
  dice: d66
  rows:
    - {range: 11-26, label: Winded}
    - {range: 31-53, label: Bruised}
    - {range: 54-66, label: Broken bone}
weapons:
  name: Weapons
  columns: {damage: {label: Damage, type: dice}, deals: {label: Kind of damage}}
  rows:
    - {label: Sword, damage: 1d8, deals: cutting}
    - {label: Torch, damage: 1d6, deals: fire}
