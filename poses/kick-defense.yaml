shows: A fighter lifts a knee and takes the foe's kick on the shin.
you: {torso: 178, arms: [[40, 140], [15, 130]], legs: [[100, 0, 40], [-2, -8]]}
foe: {stance: kicking, legs: [[80, 80, 120], [-2, -10]], hit: {foot: shin}}
