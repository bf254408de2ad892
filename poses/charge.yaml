shows: A fighter runs at the foe with a levelled spear.
you: {torso: 158, head: 165, arms: [[5, 50, 92], [-90, -30]], hands: spear, legs: [[50, -5], [-30, -80]], hit: {weapon: belly}}
foe: {stance: reeling, legs: [[36, -14], [-6, -58]]}
props: {draw: speed, at: shoulder, by: [-24, 16]}
