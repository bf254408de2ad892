shows: A fighter chops the side of the foe's neck with the edge of a flat hand.
you: {torso: 172, arms: [[60, 110, 105], [-72, -22]], hands: open, legs: [[20, 2], [-20, -28]], hit: {fingers: throat}}
foe: {torso: [168, 172], head: 205, arms: [[-45, -15], [-75, -40]], legs: [[26, -14], [-8, -48]]}
arrows: {at: fingers, from: [-22, 42], to: [-6, 14], bend: 6}
