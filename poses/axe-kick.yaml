shows: A fighter in mid-leap raises a straight leg high and drops the heel on the foe's head.
you: {lift: 20, torso: 205, head: 195, arms: [[-50, -20], [-95, -70]], legs: [[122, 122, 205], [5, -35]], hit: {foot: crown}}
foe: {torso: [160, 150], head: 150, arms: [[15, 30], [-60, -20]], legs: [[48, -20], [0, -62]]}
before: {lift: 20, torso: 205, head: 195, arms: [[-50, -20], [-95, -70]], legs: [[170, 170, 240], [5, -35]]}
arrows: {at: foot, from: [-18, 36], to: [14, 10], bend: 9}
