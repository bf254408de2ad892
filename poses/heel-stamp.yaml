shows: A fighter plants a heel on the foe and pushes off, and the two fly apart.
you: {lift: 12, torso: 208, arms: [[90, 135], [-70, -110]], legs: [[118, 75, 165], [10, -35]], hit: {foot: chest}}
foe: {stance: reeling, arms: [[-60, -100], [-80, -120]]}
arrows: [{at: hip, from: [-12, -6], to: [-40, -6]}, {at: foe.hip, from: [16, 0], to: [42, 0]}]
