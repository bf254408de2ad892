shows: A fighter's fingertips stab a weak spot under the foe's raised arm.
you: {stance: lunging, torso: 158, hands: open, arms: [[90, 90], [-72, -22]], hit: {fingers: belly}}
foe: {torso: [176, 192], arms: [[140, 190], [-40, -10]], legs: [[14, 2], [-12, -24]]}
props: {draw: bolt, at: foe.spine, by: [3, 2], angle: 50}
