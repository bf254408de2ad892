shows: A fighter lunges and drives a straight punch into the foe's chest.
you: {stance: lunging, hit: {hand: chest}}
foe: reeling
arrows: {at: hand, from: [-26, -13], to: [-6, -14]}
