shows: A fighter braces low behind a shield.
you: {torso: 162, head: 170, arms: [[45, 105, 90], [-72, -22]], hands: shield, legs: [[62, -8], [-28, -52]]}
props: [{draw: arrow, at: weapon, by: [22, 12], angle: -78}, {draw: arrow, at: weapon, by: [24, -8], angle: -95}]
