# The player may throw again all dice that show neither 6 nor 1. The odds assume that every failure is pushed.
name: Push
inputs:
  size: {label: Dice, called: your pool, default: 4, min: 1, max: 20}
steps:
  - {roll: first, label: First throw, dice: "dice(size, 6)", count_from: 6}
  - choose: push
    ask: Push the roll?
    called: you push
    when: first + first.ones < size
    default: first == 0
  - roll: second
    label: Pushed dice
    when: push
    dice: dice(size - first - first.ones, 6)
    count_from: 6
  - {outcome: critical, when: first + second >= 2}
  - {outcome: success, when: first + second == 1}
  - {outcome: failure}
