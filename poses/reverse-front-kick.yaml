shows: A fighter draws the foe's guard up with one hand and kicks in underneath.
you: {torso: 198, arms: [[112, 130], [-72, -22]], hands: open, legs: [[100, 88, 165], [-4, -10]], hit: {foot: belly}}
foe: {torso: 184, arms: [[100, 175], [-55, -10]], legs: [[10, 0], [-14, -28]]}
arrows: {at: foot, from: [-28, -36], to: [-8, -14], bend: -7}
