shows: A fighter springs from lying on the back straight onto the feet.
you: {torso: [212, 190], head: 175, arms: [[80, 110], [105, 125]], legs: [[62, -12], [45, -28]]}
before: {at: -36, torso: [290, 275], head: 265, arms: [[60, 90], [70, 90]], legs: [[205, 180], [185, 150]]}
arrows: {at: head, from: [-54, -4], to: [-14, 10], bend: 9}
