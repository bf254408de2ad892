shows: A fighter grips the foe's shoulder with one hand and batters the belly with the other.
you: {torso: 168, arms: [[45, 85], [95, 95]], legs: [[12, 0], [-24, -34]], hit: {hand: belly}, hold: {other-hand: shoulder}}
foe: {torso: [160, 172], head: 195, arms: [[-30, 10], [-75, -40]], legs: [[8, -12], [-16, -42]]}
arrows: {at: hand, from: [-16, -24], to: [-2, -13], bend: -4}
