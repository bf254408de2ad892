name: Gut Punch
kind: punch
stats: {xp: 1, initiative: +0, attack: +0, damage: +1D, move: -2 m}
requires: [{stat: brawl, at_least: 3D}]
text: It knocks the wind out of the foe.
offered: foe.footing == 'standing' and you.held_by == nobody
inputs:
  foe_reeling: {label: The foe is reeling, type: yes-no, fill: foe.stunned > 0 or foe.wound >= 'wounded'}
steps:
  - use: strike
    with:
      on_hit:
        - {effect: foe.winded, to: yes, turns: 1, when: foe_reeling}
        - {effect: foe.stunned, add: 1, rounds: 2}
