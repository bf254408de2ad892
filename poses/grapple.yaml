shows: Two fighters lean into each other, and one grips the other's shoulder and arm.
you: {torso: [160, 152], head: 165, arms: [[70, 105], [35, 85]], legs: [[30, -4], [-28, -42]], hold: {hand: shoulder, other-hand: elbow}}
foe: {torso: [162, 152], head: 165, arms: [[35, 60], [-72, -22]], legs: [[26, -8], [-22, -42]]}
