shows: A fighter drives a knee up into the foe's belly.
you: {torso: 200, head: 188, arms: [[-50, -5], [-80, -35]], legs: [[118, -10, 25], [-6, -12]], hit: {knee: belly}}
foe: {torso: [150, 148], head: 155, arms: [[-70, -30], [-95, -55]], legs: [[-2, -18], [-18, -40]]}
