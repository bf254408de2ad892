shows: A fighter snatches an arrow out of the air, just short of the face.
you: {torso: 190, arms: [[85, 135], [-72, -22]]}
props: [{draw: arrow, at: hand, by: [1, 0], angle: -90}, {draw: speed, at: hand, by: [28, 0], angle: -90}]
