kinds-of-harm:
  name: Kinds of harm
  heading: Kind
  rows: [{label: Blunt}, {label: Edged}, {label: Fire}]

weapons:
  name: Weapons
  heading: Weapon
  columns:
    harm: {label: Harm, type: number}
    deals: {label: Kind of harm}
  rows:
    - {label: Bare hands, harm: 1, deals: Blunt}
    - {label: Cudgel, harm: 2, deals: Blunt}
    - {label: Knife, harm: 2, deals: Edged}
    - {label: Boathook, harm: 3, deals: Edged}
    - {label: Lit torch, harm: 1, deals: Fire}
