shows: A fighter brings both locked hands down on the foe like a hammer.
you: {torso: [172, 160], head: 178, arms: [[72, 108], [108, 72]], legs: [[22, 2], [-22, -30]], hit: {hand: crown}, hold: {other-hand: crown}}
foe: {torso: [155, 140], head: 135, arms: [[25, 20], [-70, -30]], legs: [[75, -20], [0, -85, -60]]}
arrows: {at: hand, from: [-16, 42], to: [8, 15], bend: 9}
