shows: A crouching fighter sweeps one leg in a full circle, and foes fall on both sides.
you: {torso: 180, arms: [[70, 120], [-70, -120]], legs: [[72, 74, 135], [-100, 25, -60]], hit: {foot: foot}}
foe: {lift: 6, torso: 200, arms: [[130, 160], [-50, -80]], legs: [[18, 8], [5, -25]]}
others: {at: -62, turned: yes, lift: 6, torso: 200, arms: [[130, 160], [-50, -80]], legs: [[30, 15], [10, -20]]}
arrows: {at: head, from: [-14, 20], to: [14, 20], bend: -9, spin: yes}
