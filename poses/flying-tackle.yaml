shows: A fighter dives headlong and wraps both arms round the foe's waist.
you: {lift: 30, torso: 98, head: 125, arms: [[65, 95], [75, 100]], under: other-arm, legs: [[-80, -100], [-62, -75]], hit: {crown: belly}}
foe: {torso: [195, 185], arms: [[130, 160], [-60, -100]], legs: [[40, 20], [15, -15]]}
arrows: {at: waist, from: [-36, 14], to: [0, 20], bend: 5}
