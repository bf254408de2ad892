shows: A fighter feints high to draw the foe's guard up, and kicks in underneath.
you: {torso: 205, arms: [[-50, -10], [20, 130]], legs: [[100, 88, 165], [-4, -10]], hit: {foot: belly}}
foe: {torso: 184, arms: [[110, 175], [130, 200]], legs: [[10, 0], [-14, -28]]}
before: {torso: 205, arms: [[112, 115], [20, 130]], legs: [[-4, -10], [-4, -10]]}
arrows: {at: foot, from: [-28, -36], to: [-8, -14], bend: -7}
