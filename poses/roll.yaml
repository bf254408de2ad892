shows: A fighter dives, tumbles over with knees tucked in, and comes up in a crouch.
you: {torso: [-45, -95], head: -130, arms: [[125, 190], [125, 190]], legs: [[-135, -255, -190], [-150, -265, -200]]}
before: [{at: -92, stance: crouching, torso: [125, 95], head: 60, arms: [[15, 15], [5, 5]]}, {at: 46, stance: crouching, legs: [[88, -5], [45, -55]]}]
arrows: {at: waist, from: [-48, 46], to: [36, 66], bend: 16}
