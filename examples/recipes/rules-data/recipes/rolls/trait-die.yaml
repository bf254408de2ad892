name: Trait die
inputs:
  trait: {label: Trait die, type: dice, default: 1d8}
steps:
  - {roll: check, dice: trait + 1d6, explode: yes, keep_highest: 1}
  - {outcome: failure, when: check.ones == 2 or check < 4}
  - {outcome: critical, when: check >= 8}
  - {outcome: success}
