shows: A fighter strikes the foe's wrist, and a sword spins out of the hand.
you: {torso: 170, arms: [[70, 100], [-72, -22]], hands: open, hit: {fingers: hand}}
foe: {torso: 184, arms: [[60, 110], [-72, -22]], hands: open, legs: [[14, 0], [-16, -28]]}
props: {draw: sword, at: foe.hand, by: [4, 36], angle: 98}
arrows: {at: foe.hand, from: [-4, 13], to: [-8, 30], bend: 4}
