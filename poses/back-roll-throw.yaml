shows: A fighter rolls onto the back with a foot in the foe's belly and sends the foe overhead.
you: {torso: [280, 268], head: 255, arms: [[175, 195], [160, 190]], legs: [[178, 185, 260], [130, 30]], hold: {foot: belly, hand: hand}}
foe: {lift: 30, torso: [85, 70], head: 85, arms: [[10, -5], [-10, -15]], legs: [[-110, -130], [-85, -100]]}
arrows: {at: foe.head, from: [14, 22], to: [-24, -16], bend: -13}
