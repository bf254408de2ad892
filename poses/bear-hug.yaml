shows: A fighter wraps both arms round the foe, who is lifted off the ground and crushed.
you: {torso: [182, 190], head: 205, arms: [[45, 100], [60, 110]], under: other-arm, legs: [[26, -4], [-18, -30]], hold: {hand: spine}}
foe: {lift: 10, torso: [172, 205], head: 220, arms: [[-60, -110], [-35, -60]], hands: [open, open], legs: [[-5, -50], [-20, -80]]}
