name: Come to
offered: you.health == 0
steps:
  - {roll: waking, dice: 2d6 - 1d6 * wounds, if_no_dice: miss}
  - {outcome: miss, when: waking < 5}
  - {effect: you.health, to: 1}
  - {outcome: done}
