shows: A fighter holds the foe's arm up behind the back and forces the foe to bend over.
you: {torso: 165, arms: [[15, 85], [55, 50]], legs: [[20, 0], [-24, -34]], hold: {hand: hand, other-hand: forearm}}
foe: {turned: yes, torso: [128, 112], head: 115, arms: [[-112, -112], [25, 15]], legs: [[75, -12], [5, -88, -60]]}
arrows: {at: foe.elbow, from: [14, 32], to: [8, 10], bend: 3}
