name: Choke Hold
pose: choke-hold
aliases: [Chokehold, Stranglehold]
kind: grab
summary: Silence the foe and choke them unconscious.
stats: {xp: 4, initiative: -1D, attack: +0, damage: (see text), move: 2 m (fixed)}
requires: [{stat: brawl, at_least: 5D}]
tags: [sustained-hold, move/hold]
text: |
  A hit starts a [[sustained-hold]] in which the foe can neither breathe nor call out. It does no damage. Instead the
  foe rolls {@choke.breath.dice} each turn, with no wild die, and passes out if the total is below the number of turns
  that the choke has lasted. The grab is turn 1, and they first roll on turn {@choke.from-third-turn.when.1}.
main: [brawl, foe_parry, choke_turn]
steps:
  - {use: grab, with: {later: choke_turn >= 2}}
  - id: turn-count
    note: This is turn {choke_turn} of the choke.
    reads: Count the turns of the choke, with the grab as the first.
  - use: choke
examples:
  - text: >-
      Bruno has been choking a sentry for five turns. On the sixth his grip of 12 holds against 9. The sentry rolls 5,
      which is below 6, and passes out.
    set: {strength: 3D, foe_strength: 3D, choke_turn: 6}
    dice: [4, 4, 4, 3, 3, 3, 2, 3]
    outcome: choked-out
rulings:
  - source: The victim saves as though mortally wounded, by a rule that the text does not give.
    ruling: The victim's roll to stay conscious is the [[survival-roll]], counting the grab as turn 1.
    why: That is the base game's roll to survive a mortal wound.
    at_table: no
