shows: A fighter springs aside, and the foe's sword cuts the empty air.
you: {lift: 5, torso: [185, 195], arms: [[40, 130], [-70, -110]], legs: [[35, 5], [-10, -40]]}
foe: {stance: lunging, at: 96, torso: 158, arms: [[55, 55, 62], [-72, -22]], hands: sword}
arrows: [{at: hip, from: [-12, -4], to: [-38, -10], bend: -3}, {at: foe.weapon, from: [24, 58], to: [4, 12], bend: -8}]
