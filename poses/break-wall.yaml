shows: A fighter punches a brick wall, and it cracks.
you: {stance: lunging, torso: 168}
props: [{draw: wall, at: hand, by: [5, 0]}, {draw: crack, at: hand, by: [6, 0]}]
