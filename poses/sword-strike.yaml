shows: A fighter lunges and cuts the foe with a sword.
you: {stance: lunging, arms: [[85, 100, 100], [-72, -22]], hands: sword, hit: {weapon: chest}}
foe: reeling
arrows: {at: weapon, from: [-36, 38], to: [-8, 15], bend: 7}
