shows: A fighter twists a wrist out of the foe's grip and turns away.
you: {torso: [195, 205], arms: [[70, 160], [-50, -10]], legs: [[30, 20], [-4, -32]]}
foe: {at: 76, torso: 162, arms: [[85, 95], [50, 70]], hands: [claw, claw]}
arrows: {at: hand, from: [8, -24], to: [4, 16], bend: -10}
