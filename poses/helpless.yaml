shows: A fighter kneels, tied up, while the foe raises a sword.
you: {torso: [178, 170], head: 150, arms: [[-20, -30], [-28, -25]], legs: [[15, -90, -85], [8, -90, -85]]}
foe: {at: 76, arms: [[55, 115, 150], [-72, -22]], hands: sword}
props: {draw: ropes, at: waist, by: [-1, 3]}
