name: Phoenix Eye Fist
pose: phoenix-eye-fist
aliases: [Phx. Eye, Phoenix Eye]
kind: punch
summary: A one-knuckle jab that numbs and slows the foe.
stats: {xp: 2, initiative: +0, attack: -1D, damage: +1D, move: +0 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/nerve-strike]
text: |
  You jab with one raised knuckle. Any hit leaves the foe numb next turn. If they are [[hurt]], they also have −2 m Move
  for that turn.
steps:
  - use: strike
    with:
      on_hit:
        - {id: numb, note: The foe is numb next turn., reads: no}
      after_damage:
        - {id: numbed, note: "They have −2 m Move next turn.", when: wound != 'unhurt', reads: no}
        - {id: slowed, effect: foe.slowed, to: yes, after: 1, rounds: 1, when: wound != 'unhurt'}
rulings:
  - source: A hit numbs the foe, and damage slows them, but numbness has no rule of its own.
    ruling: Numbness alone changes no number.
    why: The lost Move is the only effect that is given.
