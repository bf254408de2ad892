shows: A fighter sinks a fist under the foe's ribs, and the foe folds over it.
you: {torso: 170, arms: [[45, 95], [-72, -22]], legs: [[26, -2], [-24, -38]], hit: {hand: belly}}
foe: {torso: [168, 158], head: 165, arms: [[-55, -15], [-80, -45]], legs: [[12, -10], [-10, -36]]}
props: {draw: bolt, at: foe.back, by: [3, 8], angle: 80}
