shows: A fighter snaps the lead fist at the foe's face.
you: {torso: 170, arms: [[100, 100], [25, 140]], legs: [[20, 2], [-20, -28]], hit: {hand: face}}
foe: {torso: 172, head: 195, arms: [[15, 75], [-55, -10]], legs: [[26, -12], [-12, -42]]}
