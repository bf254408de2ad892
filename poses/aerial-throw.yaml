shows: A fighter leaps, catches the foe in mid-air and hurls the foe down.
you: {lift: 30, torso: [170, 155], arms: [[80, 80], [105, 95]], legs: [[50, -45], [-15, -70]], hold: {hand: foot}}
foe: {lift: 30, torso: [290, 305], arms: [[220, 190], [-10, -30]], legs: [[120, 110], [165, 140]]}
arrows: {at: foe.hip, from: [-22, -10], to: [0, -42], bend: -5}
