name: Uppercut
pose: uppercut
kind: blow
stats: {points: 4, chance: -10, damage: 2d6}
requires: [heavy-hands]
text: A rising blow from inside the foe's guard.
