shows: A fighter strides forward with a sword raised high and no guard.
you: {torso: 166, arms: [[-105, -170, 130], [70, 100]], hands: sword, legs: [[58, 4], [-34, -46]]}
arrows: {at: chest, from: [22, -20], to: [52, -20]}
