name: Yard Lock
kind: grab
stats: {xp: 2, initiative: -1D, attack: -1D, damage: +1D, move: 2 m (fixed)}
tags: [sustained-hold]
text: A hold that wears the foe down.
steps:
  - use: hold
    with:
      pin: look_up('hold-bonuses', 'pin', 'bonus')
      while_held: [{effect: foe.willpower_left, add: -1}]
