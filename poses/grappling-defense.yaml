shows: A fighter sprawls back and holds off the foe, who dives for the legs.
you: {torso: [140, 145], head: 165, arms: [[50, 55], [65, 60]], hands: [open, open], legs: [[-12, -28], [-35, -48]], hold: {hand: crown}}
foe: {torso: [125, 110], head: 115, arms: [[40, 75], [20, 60]], hands: [claw, claw], legs: [[60, -10], [-20, -58]]}
