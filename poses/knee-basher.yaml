shows: A fighter pulls the foe's head down onto a rising knee.
you: {torso: 192, arms: [[70, 60], [80, 60]], legs: [[95, -10, 25], [-4, -10]], hit: {knee: face}, hold: {hand: nape, other-hand: nape}}
foe: {torso: [130, 112], head: 110, arms: [[-70, -100], [-110, -130]], hands: [open, open], legs: [[14, -14], [-14, -36]]}
arrows: [{at: foe.head, from: [8, 42], to: [4, 20], bend: 3}, {at: knee, from: [14, -34], to: [12, -14], bend: -3}]
