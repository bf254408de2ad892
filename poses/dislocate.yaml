shows: A fighter braces a foot against the foe and wrenches an arm out of its socket.
you: {torso: 212, head: 200, arms: [[85, 90], [95, 80]], legs: [[92, 78, 165], [6, -6]], hold: {hand: hand, other-hand: hand}}
foe: {torso: [190, 178], head: 205, arms: [[85, 90], [-72, -22]], legs: [[46, -4], [10, -42]]}
props: {draw: burst, at: foe.shoulder, by: [-6, 1]}
arrows: {at: hand, from: [14, 15], to: [-12, 17]}
