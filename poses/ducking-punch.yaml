shows: A fighter drops low under the foe's arm and punches the belly.
you: {torso: 158, arms: [[105, 105], [-72, -22]], legs: [[88, -5], [-20, -85, -10]], hit: {hand: belly}}
foe: {torso: 172, arms: [[102, 102], [-72, -22]], legs: [[6, 0], [-16, -24]]}
arrows: {at: head, from: [-20, 36], to: [-15, 6], bend: -5}
