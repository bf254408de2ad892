shows: A fighter lunges deep and puts everything into one blow, which lifts the foe off the ground.
you: {torso: 152, arms: [[105, 105], [-75, -65]], legs: [[58, 5], [-42, -50]], hit: {hand: chest}}
foe: {lift: 12, torso: [175, 205], head: 240, arms: [[-70, -110], [-40, -60]], legs: [[5, -50], [-25, -75]]}
props: {draw: speed, at: shoulder, by: [-22, 18], angle: 105}
