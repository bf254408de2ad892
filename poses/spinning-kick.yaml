shows: A fighter spins a full circle and rams a heel backward into the foe.
you: {turned: yes, torso: [118, 130], head: 165, arms: [[30, 110], [-110, -150]], legs: [[-100, -100, -10], [8, -8]], hit: {foot: belly}}
foe: {stance: reeling, torso: [175, 172]}
arrows: {at: other-knee, from: [-16, 4], to: [16, 4], bend: -11, spin: yes}
