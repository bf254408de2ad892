shows: A fighter sits cross-legged in deep concentration, and the mind glows.
you: {torso: 180, arms: [[30, 70], [-30, -70]], hands: [open, open], legs: [[78, -80, -90], [-78, 80, 90]], lift: 1}
props: {draw: rays, at: head, angle: 180}
