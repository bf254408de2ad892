shows: A fighter slams a forehead into the foe's face.
you: {torso: [165, 150], head: 130, arms: [[-55, -20], [-85, -45]], legs: [[14, -2], [-20, -28]], hit: {crown: face}}
foe: {torso: [168, 178], head: 200, arms: [[-40, -10], [-70, -35]], legs: [[20, -14], [-10, -48]]}
arrows: {at: head, from: [-34, 4], to: [-4, 16], bend: 7}
