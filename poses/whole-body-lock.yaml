shows: A seated fighter wraps both arms and both legs round the foe from behind.
you: {torso: 200, head: 205, arms: [[75, 110], [80, 100]], under: [other-arm, other-leg], legs: [[110, 75], [120, 70]], hold: {hand: chest}}
foe: {turned: yes, at: 26, torso: 198, head: 185, arms: [[130, 160], [95, 125]], hands: [claw, claw], legs: [[92, 88], [125, 50]]}
