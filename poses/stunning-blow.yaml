shows: A fighter's palm jolts the foe's chest, and the foe sees stars.
you: {stance: lunging, arms: [[92, 92, 170], [-72, -22]], hands: open, hit: {hand: chest}}
foe: {torso: [178, 188], head: 200, arms: [[-32, -8], [-40, -16]], legs: [[32, -14], [4, -42]]}
props: {draw: stars, at: foe.head}
