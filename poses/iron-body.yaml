shows: A fighter stands firm, and the foe's fist is hurt on the hardened chest.
you: {torso: 182, arms: [[-48, 35], [-48, 35]], legs: [[30, 2], [-30, -6]]}
foe: {torso: [172, 178], head: 200, arms: [[80, 85], [-60, -140]], legs: [[16, 0], [-16, -30]], hit: {hand: chest}}
props: {draw: bolt, at: foe.elbow, by: [-2, 7]}
