shows: A fighter leaps high with the knees tucked up.
you: {lift: 40, torso: 168, arms: [[120, 150], [-70, -40]], legs: [[105, -10], [50, -70]]}
arrows: {at: hip, from: [-56, -58], to: [-22, -8], bend: 9}
