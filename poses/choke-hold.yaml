shows: A fighter squeezes the foe's throat with both hands, and the foe sinks.
you: {torso: 168, arms: [[50, 95], [100, 55]], legs: [[16, -2], [-24, -32]], hold: {hand: throat, other-hand: throat}}
foe: {torso: [178, 188], head: 215, arms: [[-60, -120], [-35, -60]], hands: [claw, claw], legs: [[36, -26], [8, -58]]}
