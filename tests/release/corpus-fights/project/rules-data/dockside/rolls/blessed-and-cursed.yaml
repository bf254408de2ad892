name: Blessed and cursed
offered: no
steps:
  - {roll: total, dice: 1d20, modifiers: [{add: +1d4, for: Blessed}, {add: -1d4, for: Cursed}]}
  - {outcome: miss, when: total < 21}
  - {outcome: done}
