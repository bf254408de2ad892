shows: A fighter slips out of a hold, circles behind and seizes the foe in turn.
you: {turned: yes, torso: 168, arms: [[40, 80], [50, 90]], under: other-arm, legs: [[20, -4], [-22, -36]]}
foe: {at: -30, torso: [165, 155], arms: [[75, 100], [45, 70]], hands: [claw, claw]}
before: {at: -96, torso: 178, arms: [[20, 40], [-30, 0]]}
arrows: {at: head, from: [-80, 12], to: [-2, 14], bend: 10}
