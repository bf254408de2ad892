name: Snap Kick
pose: snap-kick
kind: attack
stats: {xp: 2, pool: +1, harm: 1, deals: blunt}
requires: [{stat: fighting, at_least: 2}]
text: A kick that is back on the ground before the foe has seen it.
