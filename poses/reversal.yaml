shows: A fighter slips out of a hold, circles behind the foe and seizes them in turn.
you: {torso: 172, arms: [[45, 95], [45, 95]], under: other-arm, legs: [[8, 0], [-22, -32]], hold: {hand: belly, other-hand: belly}}
foe: {turned: yes, at: 22, torso: [172, 160], head: 150, arms: [[100, 115], [65, 85]], hands: [claw, claw], legs: [[26, 0], [0, -8]]}
before: {at: 76, torso: 176, arms: [[20, 40], [-10, 10]], legs: [[16, 0], [-8, -14]]}
arrows: {at: head, from: [74, 16], to: [2, 13], bend: -12}
