shows: A fighter hammers a forearm down on the foe's kicking leg.
you: {torso: 160, arms: [[55, 70], [-72, -22]], legs: [[40, 0], [-22, -38]], hit: {hand: shin}}
foe: {stance: kicking, legs: [[88, 84, 140], [-2, -10]]}
arrows: {at: hand, from: [6, 46], to: [10, 14], bend: 7}
