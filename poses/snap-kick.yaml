shows: A fighter snaps a quick front kick into the foe's belly.
you: {torso: 190, arms: [[35, 140], [-50, 0]], legs: [[112, 82, 125], [-2, -8]], hit: {foot: belly}}
foe: {torso: [170, 160], arms: [[-45, -10], [-70, -35]], legs: [[16, -8], [-12, -36]]}
arrows: {at: foot, from: [-26, -36], to: [-8, -13], bend: -6}
