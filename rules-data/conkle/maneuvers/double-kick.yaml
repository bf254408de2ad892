name: Double Kick
pose: double-kick
kind: kick
summary: One kick low and one high, on one attack roll.
stats: {xp: 4, initiative: -1D, attack: +1D, damage: +0, move: +2 m}
requires: [{stat: brawl, at_least: 5D}]
tags: [move/multiple-strikes]
text: |
  You kick low and then high. Make one attack roll. If it hits, roll damage twice, each against a fresh
  [[resistance]] roll. The [[stacking-wounds|wounds stack]]. Only one kick reaches a [[crouching]] or [[aerial]] foe.
main: [brawl, foe_parry, foe_posture]
steps:
  - let: kicks
    label: Kicks that can reach
    called: you have kicks that can reach
    be: 1 if foe_posture in ['crouching', 'aerial'] else 2
    reads: You have {@be.2} kicks, but only {@be.1} can reach a [[crouching]] or [[aerial]] foe.
  - {use: flurry, with: {blows: kicks}}
rulings:
  - source: There are two damage tests, but the number of attack rolls is not given.
    ruling: One attack roll decides both kicks. The foe resists each separately.
    why: Only the damage is said to be rolled more than once.
    at_table: no
