name: Backbreaker
pose: backbreaker
aliases: [Back Breaker]
kind: grab
summary: Lift the foe and slam them down.
stats: {xp: 2, initiative: -2D, attack: -1D, damage: +2D, move: 2 m (fixed)}
requires: [{stat: brawl, at_least: 5D}]
tags: [knockdown, killing-damage]
text: |
  You hoist the foe and slam them onto the floor. Any hit causes a [[knockdown]]. If you choose to bring them down
  across your knee, it does [[killing-damage]].
inputs:
  across_knee: {label: Across your knee, called: you bring the foe down across your knee, type: yes-no}
steps:
  - use: strike
    with:
      on_hit:
        - {id: killing-damage, note: "It does [[killing-damage]].", when: across_knee, reads: no}
