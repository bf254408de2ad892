shows: A fighter grips the foe's shoulder with one hand and batters the foe with the other.
you: {torso: 174, arms: [[25, 95], [88, 88]], legs: [[16, 0], [-22, -32]], hold: {other-hand: shoulder}}
foe: {torso: [155, 150], head: 160, arms: [[-60, -20], [-85, -50]], legs: [[20, -12], [-10, -42]]}
props: {draw: burst, at: hand, by: [6, 0]}
arrows: {at: hand, from: [-6, -28], to: [4, -11], bend: -4}
