shows: A fighter pulls the foe's head down onto a rising knee.
you: {torso: 186, arms: [[85, 40], [85, 40]], legs: [[80, -15, 25], [-4, -10]], hit: {knee: face}, hold: {hand: nape, other-hand: nape}}
foe: {torso: [115, 100], head: 120, arms: [[-20, 0], [-50, -30]], legs: [[24, -14], [-4, -36]]}
arrows: {at: foe.head, from: [22, 40], to: [16, 18], bend: 3}
