shows: A fighter stands on both hands and kicks the foe's head.
you: {torso: [-18, -12], head: -50, arms: [[22, 8, -90], [2, -2, -90]], hands: [open, open], legs: [[130, 122, 185], [205, 245, 250]], hit: {foot: chin}}
foe: {stance: reeling, head: 215}
arrows: {at: foot, from: [-36, 20], to: [-10, 14], bend: 6}
