shows: A falling fighter lands on a rounded back and slaps the ground.
you: {torso: [282, 245], head: 210, arms: [[-50, -88], [135, 150]], hands: open, legs: [[165, 130], [135, 85]]}
props: {draw: rays, at: fingers, by: [4, 4], angle: 205}
arrows: {at: head, from: [14, 60], to: [-2, 16], bend: -8}
