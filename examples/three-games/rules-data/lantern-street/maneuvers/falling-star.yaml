name: Falling Star
kind: attack
stats: {xp: 4, pool: -1, harm: 3, deals: blunt}
requires: [snap-kick, wall-run]
text: You come down on the foe from the top of a [[wall-run]]. Roll each 10 again, for another chance of a success.
steps:
  - {use: pool, with: {tens_again: yes}}
  - use: hurt
pose:
  like: flying-kick
  shows: A fighter drops from above and lands a foot on the foe's head.
  you: {torso: 200, legs: [[45, 45, 125], [70, -60]], hit: {foot: crown}}
  foe: crouching
  arrows: {at: hip, from: [-52, 4], to: [-22, -34]}
