# With 'explode_kept' in place of 'explode', the dice are chosen first, and only those explode.
name: Roll and keep
inputs:
  rolled: {label: Dice rolled, called: the number rolled, default: 5, min: 1, max: 10}
  kept: {label: Dice kept, called: the number kept, default: 3, min: 1, max: 10}
steps:
  - roll: check
    dice: dice(rolled, 10)
    explode: yes
    keep_highest: kept
    against: 25
  - {outcome: success, when: check.margin >= 0}
  - {outcome: failure}
