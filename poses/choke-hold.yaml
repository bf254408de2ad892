shows: A fighter squeezes the throat of a kneeling foe with both hands, and the foe claws at the air.
you: {torso: 165, arms: [[50, 75], [85, 45]], legs: [[12, -2], [-26, -34]], hold: {hand: throat, other-hand: throat}}
foe: {torso: [178, 186], head: 205, arms: [[35, 110], [-110, -160]], hands: [claw, claw], legs: [[5, -90, -80], [-5, -90, -80]]}
props: {draw: stars, at: foe.head, by: [0, 2]}
