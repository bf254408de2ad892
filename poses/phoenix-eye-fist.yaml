shows: A fighter jabs the foe's throat with one raised knuckle.
you: {torso: 168, arms: [[80, 110], [-72, -22]], hands: knuckle, legs: [[70, -20], [-5, -12]], hold: {fingers: throat}}
foe: {stance: standing, torso: 186, arms: [[-12, -5], [-28, -20]]}
props: [{draw: bolt, at: foe.back, by: [5, 4], angle: 70}, {draw: bolt, at: foe.back, by: [5, -8], angle: 25}]
