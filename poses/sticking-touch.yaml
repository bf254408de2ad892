shows: A fighter rests an open hand on the foe's arm and follows its every move.
you: {torso: 178, arms: [[55, 100], [-72, -22]], hands: open, hold: {hand: hand}}
foe: {arms: [[45, 110], [-72, -22]]}
arrows: [{at: hand, from: [1, -14], to: [16, -14]}, {at: hand, from: [-1, -14], to: [-16, -14]}]
