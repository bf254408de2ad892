name: Counterpunch
pose: counterpunch
kind: blow
stats: {points: 3, chance: +15, damage: 1d6}
requires: [{maneuver: footwork, times: 2}]
text: Use it straight after the foe has missed you.
