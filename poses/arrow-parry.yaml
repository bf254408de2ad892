shows: A fighter knocks an arrow aside with a sweep of the hand.
you: {torso: 182, arms: [[65, 140], [-72, -22]], hands: open}
props: [{draw: burst, at: fingers, by: [3, 0]}, {draw: arrow, at: fingers, by: [34, -4], angle: -98}]
arrows: {at: fingers, from: [0, -40], to: [10, -15], bend: -6}
