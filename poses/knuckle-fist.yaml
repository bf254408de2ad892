shows: A fighter drives the knuckles into the foe's chest, and the foe is knocked back.
you: {stance: lunging, torso: 168, legs: [[30, 0], [-22, -32]], arms: [[70, 85], [-72, -22]], hands: knuckle, hit: {fingers: chest}}
foe: {lift: 8, torso: [195, 185], head: 170, arms: [[-50, -20], [-80, -55]], legs: [[25, -5], [0, -35]]}
arrows: {at: foe.hip, from: [14, -6], to: [42, -6]}
