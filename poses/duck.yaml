shows: A fighter ducks, and an arrow flies overhead.
you: {stance: crouching, torso: [140, 125], head: 130, arms: [[50, 130], [20, 100]]}
props: [{draw: arrow, at: head, by: [0, 28], angle: -90}, {draw: speed, at: head, by: [28, 28], angle: -90}]
arrows: {at: hip, from: [-18, 48], to: [-18, 14], bend: -5}
