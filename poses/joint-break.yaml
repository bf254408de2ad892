shows: A fighter catches the foe's ankle and forces the knee the wrong way.
you: {torso: 165, arms: [[55, 55], [-10, 40]], legs: [[4, -2], [-26, -34]], hold: {other-hand: foot}}
foe: {torso: [196, 204], head: 225, arms: [[125, 165], [-70, -130]], hands: [claw, claw], legs: [[62, 122, 185], [-6, -12]]}
arrows: {at: foe.knee, from: [2, 44], to: [0, 12]}
props: {draw: burst, at: foe.knee, by: [0, -8]}
