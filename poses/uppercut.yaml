shows: A fighter punches upward under the foe's chin.
you: {torso: 170, arms: [[62, 140], [-72, -22]], legs: [[20, -2], [-24, -36]], hit: {hand: chin}}
foe: {torso: [150, 160], head: 205, arms: [[-62, -28], [-92, -58]], legs: [[14, -10], [-14, -38]]}
arrows: {at: hand, from: [-4, -44], to: [6, -16], bend: -5}
