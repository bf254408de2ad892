shows: A fighter touches the foe with one finger, and the foe topples, stiff as a board.
you: {torso: 170, arms: [[85, 90], [-72, -22]], legs: [[16, 0], [-22, -32]], hands: finger, hold: {fingers: chest}}
foe: {torso: 204, arms: [[-2, 0], [0, 2]], hands: [open, open], legs: [[24, 24, 114], [22, 22, 114]]}
arrows: {at: foe.head, from: [12, -2], to: [28, -42], bend: 7}
