name: Kick Defense
pose: kick-defense
aliases: [Kick Defence]
kind: block
summary: A block that is strong against kicks and weak against all else.
stats: {xp: 1, initiative: +4D, move: 0 m (fixed)}
requires: [{stat: dodge, at_least: 4D}]
tags: [abort, move/block]
text: |
  You guard against the foe's legs. Roll Brawling Parry as for a [[block]], with {@against-a-kick.add} against kicks and
  {@not-a-kick.add} against every other attack.
reaction:
  label: "{'Kick Defense' if declared else 'Abort to Kick Defense'}"
  effects: [{effect: you.guard, to: kicks, rounds: 1}]
inputs:
  incoming: {default: kick, fill: "'weapon' if foe.armed else 'kick'"}
main: [brawling_parry, foe_attack, incoming]
steps:
  - use: defend
    with:
      pool: brawling_parry
      armed: incoming == 'weapon'
      unarmed: incoming != 'weapon'
      afterward: [{use: guard, with: {against: "'kicks'", counts: incoming == 'kick'}}]
      extra:
        - {add: +4D, for: Against a kick, when: incoming == 'kick', reads: "{@add} against a kick"}
        - {add: -2D, for: Not a kick, when: incoming != 'kick', reads: "{@add} against anything else"}
examples:
  - text: >-
      Bruno expects a kick, but the guard punches. His Brawling Parry drops from 4D to 2D, and his 7 does not stop an
      11.
    set: {brawling_parry: 4D, foe_attack: 3D, incoming: punch}
    dice: [3, 4, 4, 4, 3]
    outcome: struck
rulings:
  - source: The +4D against kicks could be the +4 of the Initiative column said again.
    ruling: The bonus against kicks is apart from this maneuver's Initiative. You get both only when you declare it.
    why: One is listed under Initiative, and the other is said to add to blocks.
    at_table: no
