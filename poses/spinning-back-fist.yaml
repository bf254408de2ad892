shows: A fighter whirls round and strikes the foe's head with the back of a fist.
you: {turned: yes, torso: 184, head: 190, arms: [[70, 140], [-100, -108]], legs: [[18, 8], [-10, -20]], hit: {other-hand: chin}}
foe: {stance: reeling, torso: [172, 190], head: 215}
arrows: {at: waist, from: [-14, 0], to: [14, 0], bend: -10, spin: yes}
