name: Back Roll Throw
pose: back-roll-throw
aliases: [Sacrifice Throw]
kind: throw
summary: Roll backward and send the foe over you.
stats: {xp: 2, initiative: -1D, attack: +0, damage: +2D, move: 2 m (fixed)}
requires: [{stat: brawl, at_least: 4D}, {stat: dexterity, at_least: 3D}, throw]
tags: [knockdown, move/throw]
text: |
  You take hold, drop onto your back and send the foe over you. On a hit they fly up to {@hurl.distance.be.1} m for each
  whole die of your Strength, and suffer a [[knockdown]].
main: [brawl, strength, foe_parry]
steps:
  - {use: strike, with: {on_hit: [{use: hurl, reads: no}]}}
rulings:
  - source: The throw is not said to knock the foe down.
    ruling: A foe thrown this way is knocked down.
    why: Someone thrown several meters does not land standing.
    at_table: no
