name: Finisher
pose: death-blow
kind: blow
stats: {points: 6, chance: -20, damage: 3d6}
requires:
  - {stat: skill, at_least: 60}
  - any:
      - all: [uppercut, {maneuver: heavy-hands, times: 3}]
      - all:
          - counterpunch
          - any: [{maneuver: footwork, times: 3}, uppercut]
text: The punch that ends the evening. Sluggers come to it by strength, and boxers by timing.
