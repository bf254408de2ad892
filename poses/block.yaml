shows: A fighter's raised forearm stops the foe's punch.
you: {torso: 182, arms: [[80, 172], [-72, -22]]}
foe: {stance: lunging, torso: 168, legs: [[34, 2], [-24, -34]], hit: {hand: forearm}}
