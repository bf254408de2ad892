name: Phoenix Eye Fist
aliases: [Phx. Eye, Phoenix Eye]
kind: punch
summary: A one-knuckle jab that numbs and slows the foe.
stats: {xp: 2, initiative: +0, attack: -1D, damage: +1D, move: +0 m}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/nerve-strike]
text: |
  You jab with one raised knuckle. If the foe is [[hurt]], they are numb and have -2 m Move next turn.
steps:
  - use: strike
    with:
      after_damage:
        - {id: numbed, note: "They are numb, with -2 m Move next turn.", when: wound != 'unhurt', if_reads: the foe is hurt}
