shows: A fighter pivots on one foot and swings the other in a wide arc at the foe's head.
you: {torso: [238, 228], head: 205, arms: [[-35, -10], [120, 190]], legs: [[130, 112, 150], [4, -2]], hit: {foot: chin}}
foe: {torso: [165, 175], head: 205, arms: [[-35, -5], [-65, -30]], legs: [[34, -20], [-6, -58]]}
arrows: {at: foot, from: [-60, -40], to: [-10, -15], bend: -15, spin: yes}
