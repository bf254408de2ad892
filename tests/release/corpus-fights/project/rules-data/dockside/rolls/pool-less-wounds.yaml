name: Pool less wounds
offered: no
steps:
  - {roll: total, dice: 4d6, modifiers: [{add: -1d6 * wounds, for: Wounds}]}
  - {outcome: miss, when: total < 10}
  - {outcome: done}
