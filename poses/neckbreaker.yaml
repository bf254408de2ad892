shows: A fighter takes the foe's head in both hands from behind and wrenches it round.
you: {torso: 172, arms: [[35, 100], [80, 80]], legs: [[12, 0], [-22, -32]], hold: {hand: neck, other-hand: crown}}
foe: {turned: yes, torso: 184, head: 168, arms: [[60, 100], [35, 60]], hands: [open, open], legs: [[22, -90, -80], [18, -90, -80]]}
arrows: {at: foe.head, from: [8, 20], to: [20, -4], bend: 8}
