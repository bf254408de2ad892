shows: A fighter hooks the foe's leg away with a staff.
you: {torso: 155, arms: [[10, 70, 62], [-80, -30]], hands: staff, legs: [[58, -8], [-20, -55]], hit: {weapon: shin}}
foe: {torso: 210, arms: [[160, 140], [-90, -120]], legs: [[50, 30], [12, -4]]}
arrows: {at: foe.hip, from: [26, 4], to: [28, -34], bend: 8}
