shows: A fighter drags the foe's guard down with one hand and punches the face with the other.
you: {torso: 170, arms: [[105, 105], [30, 65]], legs: [[18, 0], [-22, -30]], hit: {hand: face}, hold: {other-hand: hand}}
foe: {torso: [165, 165], head: 190, arms: [[40, 45], [-55, -15]], legs: [[12, -10], [-16, -40]]}
arrows: {at: other-hand, from: [10, -6], to: [6, -28], bend: 3}
