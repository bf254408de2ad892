shows: A fighter touches the foe's arm with one finger, and the arm hangs dead.
you: {torso: 168, arms: [[70, 85], [-72, -22]], hands: finger, legs: [[22, 2], [-22, -32]], hold: {fingers: elbow}}
foe: {stance: standing, torso: [176, 166], arms: [[42, 2], [-60, -130]], hands: open, legs: [[2, -4], [-18, -26]]}
props: {draw: bolt, at: foe.elbow, by: [-7, 8], angle: 105}
