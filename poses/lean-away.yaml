shows: A fighter leans back, and the foe's punch falls short.
you: {torso: [200, 222], head: 215, arms: [[25, 110], [-72, -22]], legs: [[34, 20], [8, -34]]}
foe: {stance: lunging, at: 54, torso: 162, arms: [[104, 104], [-72, -22]], legs: [[30, 2], [-26, -36]]}
arrows: {at: head, from: [22, 18], to: [-6, 16], bend: -5}
