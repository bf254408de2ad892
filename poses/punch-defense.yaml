shows: A fighter lifts a forearm under the foe's punch, and it passes overhead.
you: {torso: 176, arms: [[80, 150], [-72, -22]], legs: [[52, -4], [-30, -48]]}
foe: {torso: 170, arms: [[104, 104], [-72, -22]], legs: [[8, 0], [-20, -26]], hold: {hand: fingers}}
arrows: {at: elbow, from: [10, -14], to: [14, 14], bend: -4}
props: {draw: burst, at: fingers, by: [-6, -1]}
