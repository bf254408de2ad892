shows: Two fighters with swords strike each other at the same moment.
you: {torso: 176, legs: [[22, 2], [-22, -30]], arms: [[85, 100, 92], [-72, -22]], hands: sword, hit: {weapon: chest}}
foe: {torso: 180, head: 195, arms: [[50, 60, 85], [-72, -22]], hands: sword, legs: [[22, 0], [-22, -32]], hit: {weapon: belly}}
