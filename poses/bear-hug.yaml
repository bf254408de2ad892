shows: A fighter wraps both arms round the foe, who is lifted off the ground and crushed.
you: {torso: [184, 194], head: 215, arms: [[45, 100], [60, 110]], under: other-arm, legs: [[26, -4], [-18, -30]], hold: {hand: spine}}
foe: {lift: 14, torso: [176, 195], head: 210, arms: [[125, 140], [150, 175]], hands: [claw, claw], legs: [[-5, -50], [-20, -80]]}
arrows: [{at: foe.waist, from: [40, 0], to: [18, 0]}, {at: foe.waist, from: [-60, 0], to: [-38, 0]}]
