shows: A fighter touches the foe with one finger, and the foe arches in agony.
you: {torso: 172, arms: [[70, 90], [-72, -22]], hands: finger, legs: [[20, 2], [-18, -28]], hold: {fingers: chest}}
foe: {torso: [180, 208], head: 225, arms: [[-60, -110], [-25, -50]], hands: [claw, claw], legs: [[30, -12], [2, -42]]}
props: [{draw: bolt, at: foe.head, by: [8, 6], angle: 65}, {draw: bolt, at: foe.head, by: [-10, 4], angle: 135}]
