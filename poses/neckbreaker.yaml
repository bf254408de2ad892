shows: A fighter takes the foe's head in both hands from behind and wrenches it round.
you: {torso: 172, arms: [[35, 100], [80, 80]], legs: [[12, 0], [-22, -32]], hold: {hand: neck, other-hand: crown}}
foe: {turned: yes, torso: 184, head: 168, arms: [[35, 70], [10, 30]], hands: [claw, claw], legs: [[22, -90, -80], [18, -90, -80]]}
arrows: {at: foe.head, from: [-8, 22], to: [16, 20], bend: -6, spin: yes}
props: {draw: bolt, at: foe.throat, by: [6, 0], angle: 20}
