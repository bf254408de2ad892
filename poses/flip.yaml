shows: A fighter who is held from behind bends low and pitches the foe head first to the ground.
you: {torso: [135, 112], head: 130, arms: [[55, 85], [30, 70]], legs: [[30, -12], [-16, -38]], hold: {hand: chest}}
foe: {turned: yes, lift: 8, torso: [15, -5], head: -15, arms: [[60, 30], [100, 70]], legs: [[-140, -100], [-175, -200]]}
arrows: {at: foe.hip, from: [16, 30], to: [36, -14], bend: 9}
