shows: A fighter runs flat out.
you: {lift: 3, torso: 155, head: 160, arms: [[-60, 20], [55, 145]], legs: [[80, -5], [-35, -80]]}
props: {draw: speed, at: waist, by: [-30, 2]}
