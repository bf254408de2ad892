shows: A fighter touches the foe's neck with one finger, and the foe sees stars.
you: {torso: 174, arms: [[90, 115], [-72, -22]], hands: finger, hold: {fingers: throat}}
foe: {torso: [178, 186], head: 200, arms: [[-30, -8], [22, 6]], legs: [[30, -14], [2, -42]]}
props: {draw: stars, at: foe.head}
