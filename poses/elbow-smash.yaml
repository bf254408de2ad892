shows: A fighter steps in close and drives an elbow down onto the foe's head.
you: {torso: 168, head: 205, arms: [[68, 165], [-60, -15]], legs: [[4, -4], [-26, -34]], hit: {elbow: crown}}
foe: {torso: [150, 135], head: 135, arms: [[5, 25], [-50, -20]], legs: [[15, -90, -80], [5, -90, -80]]}
arrows: {at: elbow, from: [18, 38], to: [18, 10], bend: 5}
