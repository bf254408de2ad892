shows: A fighter heaves, and the foe flies away through the air.
you: {stance: lunging, arms: [[98, 105], [118, 122]], hands: [open, open]}
foe: {at: 92, lift: 34, torso: [245, 255], arms: [[170, 140], [-30, -60]], legs: [[110, 65], [75, 25]]}
arrows: {at: foe.hip, from: [-10, -28], to: [36, -52], bend: 7}
