shows: A fighter twists a wrist out of the foe's grip and pulls away.
you: {torso: [195, 205], arms: [[70, 160], [-50, -10]], legs: [[30, 20], [-4, -32]]}
foe: {at: 84, torso: 162, arms: [[70, 80], [-40, 0]], hands: [claw, fist]}
before: {torso: [195, 205], arms: [[80, 82], [-50, -10]], legs: [[30, 20], [-4, -32]]}
arrows: {at: hand, from: [26, -12], to: [8, 12], bend: -7}
