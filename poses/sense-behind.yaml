shows: A fighter senses a foe who creeps up behind with a dagger.
you: {turned: yes, head: 188}
foe: {at: 82, torso: 162, arms: [[50, 100], [-72, -22]], hands: dagger, legs: [[44, -10], [-8, -48]]}
props: {draw: waves, at: head}
