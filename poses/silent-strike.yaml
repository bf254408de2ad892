shows: A fighter creeps up on tiptoe and strikes the back of the foe's neck.
you: {torso: 158, arms: [[105, 125], [25, 120]], hands: [open, open], legs: [[50, -15, 50], [-8, -52, 20]], hit: {fingers: nape}}
foe: {stance: standing, turned: yes, head: 168, arms: [[5, 15], [20, 75]]}
