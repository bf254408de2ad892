# One maneuver a file. The file's name is its id.
name: Jab
kind: punch
stats: {xp: 1, accuracy: +2, damage: 1d4}
text: A quick blow with the leading hand.
