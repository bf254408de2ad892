shows: A fighter between two foes blocks a punch from one and a kick from the other.
you: {torso: 180, arms: [[80, 170], [-55, -35]], legs: [[30, 0], [-28, -4]]}
foe: {torso: 170, arms: [[95, 95], [-72, -22]], hit: {hand: forearm}}
others: {stance: kicking, turned: yes, at: -80, torso: 190, arms: [[-20, 20], [60, 140]], legs: [[92, 88, 150], [-2, -10]]}
props: {draw: burst, at: other-hand, by: [-3, 1]}
