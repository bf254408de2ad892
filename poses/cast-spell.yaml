shows: A fighter hurls a ball of fire from outstretched hands.
you: {torso: 172, arms: [[80, 85, 40], [98, 98, 150]], hands: [open, open], legs: [[38, 2], [-24, -36]]}
foe: {stance: reeling, at: 104}
props: {draw: fireball, at: hand, by: [38, 3]}
