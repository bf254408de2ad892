shows: A bare-handed fighter steps in and stops the foe's sword arm overhead.
you: {torso: 172, arms: [[110, 135], [-72, -22]], hands: open, legs: [[30, 2], [-24, -34]], hit: {hand: forearm}}
foe: {torso: 172, arms: [[110, 135, 125], [-72, -22]], hands: sword, legs: [[18, 0], [-18, -28]]}
