shows: A fighter swings a wide punch from far behind, and the foe staggers back.
you: {torso: [172, 168], head: 180, arms: [[125, 80], [-75, -40]], legs: [[20, 0], [-24, -36]], hit: {hand: chin}}
foe: {torso: [172, 192], head: 220, arms: [[-60, -30], [-90, -70]], legs: [[24, -14], [-10, -52]]}
arrows: {at: hand, from: [-80, -4], to: [-6, 16], bend: 18}
