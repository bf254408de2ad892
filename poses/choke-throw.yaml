shows: A fighter leaps and seizes the foe's throat with both hands, bearing the foe over backward.
you: {lift: 30, torso: 135, head: 150, arms: [[50, 85], [90, 45]], legs: [[15, -70], [-40, -85]], hold: {hand: throat, other-hand: throat}}
foe: {torso: [195, 210], head: 235, arms: [[-30, -40], [-10, -15]], legs: [[40, 10], [14, -20]]}
arrows: {at: foe.head, from: [12, 4], to: [30, -30], bend: 8}
