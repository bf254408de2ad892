shows: A crouching fighter scythes one leg through the foe's ankles, and the foe falls.
you: {torso: [205, 190], head: 180, arms: [[75, 130], [-45, -25]], legs: [[74, 76, 140], [75, -62, 60]], hit: {foot: foot}}
foe: {lift: 6, torso: 205, arms: [[140, 160], [-80, -110]], legs: [[22, 12], [10, -25]]}
arrows: [{at: foe.hip, from: [26, 10], to: [34, -30], bend: 7}]
