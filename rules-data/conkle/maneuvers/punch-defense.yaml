name: Punch Defense
pose: punch-defense
aliases: [Punch Defence]
kind: block
summary: A block that is strong against punches and weak against all else.
stats: {xp: 1, initiative: +4D, move: 0 m (fixed)}
requires: [{stat: dodge, at_least: 4D}]
tags: [abort, move/block]
text: |
  You guard against the foe's hands. Roll Brawling Parry as for a [[block]], with {@against-a-punch.add} against punches
  and {@not-a-punch.add} against every other attack.
reaction:
  label: "{'Punch Defense' if declared else 'Abort to Punch Defense'}"
  effects: [{effect: you.guard, to: punches, rounds: 1}]
main: [brawling_parry, foe_attack, incoming]
steps:
  - use: defend
    with:
      pool: brawling_parry
      armed: incoming == 'weapon'
      unarmed: incoming != 'weapon'
      afterward: [{use: guard, with: {against: "'punches'", counts: incoming == 'punch'}}]
      extra:
        - {add: +4D, for: Against a punch, when: incoming == 'punch', reads: "{@add} against a punch"}
        - {add: -2D, for: Not a punch, when: incoming != 'punch', reads: "{@add} against anything else"}
rulings:
  - source: The +4D against punches could be the +4 of the Initiative column said again.
    ruling: The bonus against punches is apart from this maneuver's Initiative. You get both only when you declare it.
    why: One is listed under Initiative, and the other is said to add to blocks.
    at_table: no
