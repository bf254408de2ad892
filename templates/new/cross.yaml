name: Cross
kind: punch
pose: cross
stats: {xp: 2, accuracy: -1, damage: 2d4}
requires: [jab, {stat: skill, at_least: 3}]
text: |
  A heavy blow with the rear hand, best thrown behind a [[jab]].
