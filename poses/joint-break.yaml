shows: A fighter holds the foe's wrist and forces the elbow the wrong way.
you: {torso: 178, arms: [[30, 75], [45, 60]], legs: [[18, 0], [-20, -28]], hold: {hand: hand, other-hand: hand}}
foe: {torso: [178, 186], head: 210, arms: [[92, 38], [-50, -130]], legs: [[22, -10], [-10, -40]]}
props: {draw: burst, at: foe.elbow, by: [-2, 5]}
arrows: {at: foe.elbow, from: [4, -36], to: [2, -11]}
