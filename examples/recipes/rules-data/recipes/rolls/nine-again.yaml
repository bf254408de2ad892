# Each 9 or 10 earns another die, and each wound takes one away.
name: Nine again
steps:
  - roll: hits
    dice: 5d10
    modifiers: [{add: -pool(1d10), each: Wound, input: wounds}]
    count_from: 8
    explode_from: 9
  - {outcome: success, when: hits >= 3}
  - {outcome: failure}
