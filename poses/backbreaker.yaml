shows: A fighter hoists the foe overhead, back bent, to slam the foe down.
you: {torso: 180, arms: [[105, 165], [-105, -165]], legs: [[42, -2], [-40, -2]], hold: {hand: back}}
foe: {lift: 60, torso: [255, 288], head: 310, arms: [[-35, -15], [-60, -30]], legs: [[70, 20], [88, 45]]}
arrows: {at: foe.head, from: [14, -34], to: [0, -84], bend: 6}
