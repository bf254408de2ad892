shows: A fighter leaps shoulder first into the foe's chest.
you: {lift: 14, torso: [135, 128], head: 205, arms: [[-15, -75], [-100, -70]], legs: [[20, -60], [-45, -70]], hold: {chest: belly}}
foe: {stance: reeling, torso: [170, 200], head: 215, legs: [[10, -8], [-14, -40]]}
props: [{draw: speed, at: waist, by: [-26, 24], angle: 105}, {draw: burst, at: shoulder, by: [10, 1]}]
