name: Counterpunch
pose: counterpunch
kind: blow
stats: {points: 3, chance: +15, damage: 1d6}
requires: [{maneuver: footwork, times: 2}]
text: Use it on your next turn after the foe has missed you.
forbids: [{when: you.missed_by != foe, reason: The foe has not just missed you.}]
