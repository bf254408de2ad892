shows: A kneeling fighter presses the fallen foe's shoulders to the ground.
you: {torso: [135, 120], head: 135, arms: [[15, 15], [40, 35]], legs: [[15, -88, -80], [5, -88, -80]], hold: {hand: chest}}
foe: {stance: lying, turned: yes, arms: [[150, 190], [95, 90]]}
arrows: {at: back, from: [0, 28], to: [0, 5]}
