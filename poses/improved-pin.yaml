shows: A fighter kneels on the back of the face-down foe and wrenches one arm up.
you: {torso: 168, arms: [[45, 80], [35, 90]], legs: [[35, -85, -50], [-45, -15]], hold: {hand: hand, other-hand: hand}}
foe: {turned: yes, torso: [90, 100], head: 115, arms: [[-178, -178], [80, 90]], legs: [[-90, -130], [-88, -90, -70]]}
