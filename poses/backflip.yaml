shows: A fighter flips backward, away from the foe's punch.
you: {lift: 14, torso: [-60, -25], head: 25, arms: [[-35, -20], [-60, -40]], legs: [[160, 130], [135, 95]]}
foe: {stance: lunging, at: 92}
arrows: {at: hip, from: [-2, 40], to: [-50, 0], bend: -13}
