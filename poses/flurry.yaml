shows: A fighter's fists strike high, middle and low in a blur.
you: {stance: lunging, torso: 168, legs: [[30, 2], [-24, -34]], hit: {hand: chest}}
foe: {stance: reeling, torso: [176, 188]}
before: [{torso: 168, arms: [[118, 118], [64, 64]], legs: [[30, 2], [-24, -34]]}]
props: [{draw: burst, at: foe.face, by: [1, 4]}, {draw: burst, at: foe.belly, by: [3, -7]}]
