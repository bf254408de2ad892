shows: A fighter claps both palms over the foe's ears.
you: {torso: 170, arms: [[80, 110, 150], [115, 95, 110]], hands: [open, open], under: other-arm, legs: [[18, 0], [-20, -28]], hold: {fingers: head}}
foe: {torso: 172, arms: [[-25, 0], [-55, -20]], legs: [[34, -18], [-4, -50]]}
props: {draw: rays, at: foe.head, angle: 135, by: [1, 1]}
