# Both are thrown with the d20, and '.highest' still finds its 20.
name: Blessed and cursed
steps:
  - roll: check
    dice: 1d20
    modifiers:
      - {add: +1d4, if: You are blessed, input: blessed}
      - {add: -1d6, if: You are cursed, input: cursed}
  - {outcome: critical, when: check.highest == 20}
  - {outcome: success, when: check >= 10}
  - {outcome: failure}
