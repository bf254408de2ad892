shows: A fighter lifts the foe's punch aside with one arm and punches back with the other.
you: {torso: 168, arms: [[70, 80], [110, 150]], legs: [[44, 0], [-28, -44]], hit: {hand: belly}}
foe: {torso: 176, arms: [[125, 128], [-72, -22]], legs: [[6, 0], [-18, -26]]}
