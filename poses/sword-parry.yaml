shows: A fighter's sword catches the foe's blade.
you: {torso: 184, arms: [[45, 95, 145], [-72, -22]], hands: sword}
foe: {at: 98, stance: lunging, torso: 170, arms: [[60, 100, 135], [-72, -22]], hands: sword, legs: [[30, 2], [-24, -34]]}
props: {draw: burst, at: weapon, by: [-5, 8]}
