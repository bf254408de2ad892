shows: A fighter drags the foe's guard down with one hand and punches the face with the other.
you: {torso: 168, arms: [[25, 62], [105, 105]], legs: [[8, 0], [-26, -34]], hit: {other-hand: face}, hold: {hand: hand}}
foe: {torso: [168, 168], head: 200, arms: [[35, 55], [-55, -15]], hands: [claw, fist], legs: [[0, -6], [-22, -36]]}
arrows: {at: hand, from: [12, -4], to: [4, -30], bend: 4}
