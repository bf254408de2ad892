shows: A blindfolded fighter listens, and finds the foe.
you: {arms: [[25, 110], [60, 115]], hands: [open, open]}
foe: {at: 88, arms: [[20, 110], [-55, -10]]}
props: [{draw: blindfold, at: head, by: [0, 1]}, {draw: waves, at: foe.head, angle: -90}]
