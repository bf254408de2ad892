shows: A fighter claws downward across the foe's eyes.
you: {torso: 170, arms: [[90, 120, 100], [-72, -22]], hands: claw, legs: [[22, 2], [-20, -28]], hold: {fingers: face}}
foe: {stance: reeling, head: 205}
arrows: {at: fingers, from: [-16, 24], to: [6, 13], bend: 4}
