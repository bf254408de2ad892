shows: A fighter who is down on the ground kicks up at the standing foe.
you: {torso: [255, 235], head: 205, arms: [[-25, 85], [125, 170]], legs: [[135, 135, 210], [140, 20]], hit: {foot: belly}}
foe: {torso: [160, 150], head: 165, arms: [[-50, -15], [-80, -45]], legs: [[4, -16], [-18, -38]]}
