shows: A fighter plants one foot and drives the other into the foe's chest.
you: {stance: kicking, torso: 215, legs: [[110, 110, 185], [-8, -16]], hit: {foot: chest}}
foe: reeling
arrows: {at: foot, from: [-34, -26], to: [-10, -17]}
