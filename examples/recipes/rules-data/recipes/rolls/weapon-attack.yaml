name: Weapon attack
steps:
  - {roll: damage, dice: weapon.damage}
  - {let: taken, called: the damage taken, be: damage / 2 if weapon.deals in foe_resists else damage}
  - {effect: foe.hp, add: -taken}
  - {outcome: success, when: taken >= 3, show: [taken]}
  - {outcome: partial, show: [taken]}
