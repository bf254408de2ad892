shows: A fighter drives into the foe behind a raised sword, and the foe topples backward.
you: {torso: 142, head: 160, arms: [[60, 95, 185], [-80, -30]], hands: sword, legs: [[50, -5], [-42, -52]], hold: {hand: belly}}
foe: {torso: [195, 215], arms: [[-110, -140], [-55, -75]], legs: [[28, 10], [5, -22]]}
arrows: [{at: back, from: [-34, 12], to: [-6, 20]}, {at: foe.hip, from: [22, -6], to: [24, -40], bend: 6}]
