shows: A fighter with fists up dances forward and back.
you: {legs: [[32, -8, 50], [-10, -36, 30]]}
before: {at: -34}
arrows: [{at: hip, from: [22, -20], to: [44, -20]}, {at: hip, from: [-52, -20], to: [-74, -20]}]
