shows: A fighter slips out of the way of the foe's punch, ready to strike back.
you: {torso: [205, 195], arms: [[35, 140], [-55, -10]], legs: [[40, 34], [10, -42]]}
before: {stance: standing, at: 36}
foe: {stance: lunging, at: 90, arms: [[106, 106], [-72, -22]], legs: [[24, 2], [-26, -36]]}
arrows: {at: head, from: [38, 26], to: [4, 13], bend: -6}
