shows: A fighter jabs the foe's throat with one raised knuckle, and the foe goes numb.
you: {torso: 168, arms: [[95, 100], [10, 120]], hands: knuckle, legs: [[34, 0], [-24, -32]], hold: {fingers: throat}}
foe: {stance: standing, torso: 184, head: 200, arms: [[10, 5], [-14, -8]], hands: [open, open]}
props: [{draw: bolt, at: foe.back, by: [5, 4], angle: 70}, {draw: bolt, at: foe.back, by: [5, -8], angle: 25}]
arrows: {at: hand, from: [-22, 14], to: [2, 14]}
