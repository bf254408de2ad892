shows: A fighter shoves the foe off balance, and the foe topples backward.
you: {torso: 165, arms: [[85, 85, 160], [-72, -22]], hands: open, legs: [[16, 0], [-26, -36]], hit: {hand: chest}}
foe: {torso: [200, 218], arms: [[-120, -150], [-60, -80]], legs: [[42, 20], [15, -5]]}
arrows: {at: foe.hip, from: [34, 2], to: [34, -34], bend: 8}
