shows: A fighter follows a punch to the body with another to the face.
you: {torso: 168, arms: [[105, 105], [35, 80]], legs: [[28, 2], [-20, -30]], hit: {hand: face, other-hand: belly}}
foe: {torso: [185, 175], head: 200, arms: [[-35, -5], [-55, -25]], legs: [[12, -4], [-14, -34]]}
