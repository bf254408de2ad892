shows: A fighter flies through the air and lands a foot on the foe's chest.
you: {lift: 34, torso: 222, head: 200, arms: [[75, 125], [-60, 0]], legs: [[95, 95, 170], [50, -75]], hit: {foot: chest}}
foe: reeling
arrows: {at: hip, from: [-40, -56], to: [-14, -28], bend: 5}
