shows: A fighter kicks the foe low, and then high with the same leg.
you: {stance: kicking, torso: 220, legs: [[120, 118, 150], [-2, -8]], hit: {foot: chest}}
foe: {stance: reeling, torso: [176, 188], legs: [[16, -4], [-14, -36]]}
before: {stance: kicking, torso: 220, legs: [[62, 58, 110], [-2, -8]]}
props: {draw: burst, at: foe.knee, by: [-2, 0]}
arrows: {at: foot, from: [-9, -36], to: [-5, -14], bend: -3}
