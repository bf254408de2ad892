shows: A fighter stands light on the toes, ready to spring either way.
you: {torso: 174, arms: [[25, 120], [60, 130]], hands: [open, open], legs: [[36, -14, 40], [-6, -40, 25]]}
arrows: [{at: hip, from: [24, -8], to: [50, -12], bend: 5}, {at: hip, from: [-20, -8], to: [-46, -12], bend: -5}]
