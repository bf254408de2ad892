shows: A fighter tucks the head in and tumbles along the ground.
you: {torso: [25, -25], head: -85, arms: [[85, 100], [85, 100]], legs: [[-105, -175], [-140, -215]]}
arrows: {at: hip, from: [14, 30], to: [50, -22], bend: 13}
before: {at: -76, stance: crouching, torso: [130, 110], arms: [[25, 25], [15, 15]]}
