shows: A fighter punches the foe's arm, and the numbed hand drops a dagger.
you: {torso: 166, arms: [[80, 88], [-72, -22]], hands: knuckle, legs: [[24, 2], [-24, -34]], hit: {hand: elbow}}
foe: {stance: standing, torso: 184, arms: [[68, 15], [-50, -10]], hands: open, legs: [[4, -4], [-18, -26]]}
props: {draw: dagger, at: foe.hand, by: [3, -20], angle: 20}
