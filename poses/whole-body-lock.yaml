shows: A seated fighter wraps both arms and both legs round the foe from behind.
you: {torso: 196, head: 215, arms: [[70, 115], [80, 100]], under: [other-arm, other-leg], legs: [[125, 62], [120, 70]], hold: {hand: chest}}
foe: {turned: yes, at: 24, torso: 190, head: 170, arms: [[125, 160], [85, 120]], hands: [claw, claw], legs: [[92, 88], [115, 62]]}
