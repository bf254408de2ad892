shows: A fighter slams a shield into the foe, who sees stars.
you: {stance: lunging, arms: [[80, 95, 90], [-72, -22]], hands: shield, hold: {weapon: chest}}
foe: {stance: reeling, head: 215}
props: {draw: stars, at: foe.head, by: [3, 0]}
arrows: {at: hand, from: [-22, -22], to: [0, -25]}
