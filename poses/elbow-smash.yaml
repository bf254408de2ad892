shows: A fighter steps in close and drives an elbow into the foe's face.
you: {torso: 176, head: 190, arms: [[92, -58], [-72, -22]], legs: [[16, -2], [-22, -28]], hit: {elbow: face}}
foe: {torso: [145, 140], head: 170, arms: [[-60, -25], [-90, -55]], legs: [[34, -18], [-10, -48]]}
arrows: {at: elbow, from: [-6, 32], to: [12, 16], bend: 6}
