name: Throw
pose: throw
kind: throw
summary: Hurl the foe {@hurl.distance.be.1} m for each die of your Strength.
stats: {xp: 1, initiative: +0, attack: +0, damage: +1D, move: 2 m (fixed)}
requires: [{stat: brawl, at_least: 3D}]
tags: [knockdown, move/throw]
text: |
  You take hold and heave. On a hit the foe flies {@hurl.distance.be.1} m for each whole die of your Strength, and
  suffers a [[knockdown]]. Any [[sustained-hold|hold]] on them or by them ends.
main: [brawl, strength, foe_parry]
steps:
  - {use: strike, with: {on_hit: [{use: hurl, reads: no}]}}
examples:
  - text: >-
      Bruno, with Strength 3D, hits with 9 and throws a guard 6 m. Damage 12 against resistance 11 leaves the guard
      stunned on the floor.
    set: {brawl: 3D, strength: 3D, foe_parry: none, foe_strength: 3D}
    dice: [4, 3, 2, 3, 3, 3, 3, 4, 4, 3]
    outcome: stunned
    values: {distance: 6}
rulings:
  - source: The distance depends on "their" Strength, and the throw is not said to knock the foe down.
    ruling: The distance goes by the thrower's Strength, and a thrown foe is knocked down.
    why: Back Roll Throw names the attacker's Strength, and someone thrown that far does not land standing.
    at_table: no
