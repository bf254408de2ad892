shows: A fighter in mid-leap raises a straight leg high and drops the heel on the foe's head.
you: {lift: 20, torso: 205, head: 195, arms: [[-50, -20], [-95, -70]], legs: [[112, 112, 195], [5, -35]], hit: {foot: crown}}
foe: {torso: [160, 150], head: 150, arms: [[15, 30], [-60, -20]], legs: [[48, -20], [0, -62]]}
before: {lift: 20, torso: 205, head: 195, arms: [[-50, -20], [-95, -70]], legs: [[165, 165, 235], [5, -35]]}
arrows: {at: foot, from: [-22, 36], to: [6, 14], bend: 7}
