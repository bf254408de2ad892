shows: A fighter bends forward and heaves the foe over one shoulder.
you: {torso: [145, 122], head: 110, arms: [[45, 115], [55, 105]], legs: [[22, -8], [-20, -34]], hold: {back: belly, hand: hand}}
foe: {turned: yes, lift: 40, torso: [112, 108], head: 115, arms: [[65, 10], [150, 120]], legs: [[-100, -130], [-72, -88]]}
arrows: {at: foe.head, from: [20, 0], to: [18, -56], bend: 10}
