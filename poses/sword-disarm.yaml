shows: A fighter's sword knocks the weapon out of the foe's hand.
you: {stance: lunging, arms: [[55, 80, 110], [-72, -22]], hands: sword, hit: {weapon: hand}}
foe: {torso: 188, arms: [[50, 100], [-72, -22]], hands: open}
props: {draw: sword, at: foe.hand, by: [-4, 40], angle: 100}
arrows: {at: foe.hand, from: [-8, 13], to: [-14, 34], bend: 5}
