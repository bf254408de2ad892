shows: A fighter springs back out of reach of the foe's kick.
you: {lift: 8, torso: 172, arms: [[55, 125], [30, 110]], legs: [[50, 15], [15, -35]]}
foe: {stance: kicking, at: 82}
arrows: {at: hip, from: [-12, 10], to: [-40, 2], bend: -5}
