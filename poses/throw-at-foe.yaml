shows: A fighter hurls one foe into another.
you: {stance: lunging, torso: 168, arms: [[98, 105], [118, 122]], hands: [open, open], legs: [[36, 2], [-24, -34]]}
foe: {at: 72, lift: 30, torso: [245, 255], arms: [[60, 80], [15, 10]], legs: [[90, 40], [60, 5]]}
others: {stance: reeling, at: 134, arms: [[-25, -5], [-40, -20]]}
props: {draw: burst, at: foe.crown, by: [-1, 4]}
arrows: {at: foe.hip, from: [-18, 26], to: [24, 34], bend: 6}
