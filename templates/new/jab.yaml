# One maneuver a file. The file's name is its id.
name: Jab
kind: punch
pose: jab   # `fightbook poses` lists the pictures
stats: {xp: 1, accuracy: +2, damage: 1d4}
text: A quick blow with the leading hand.
