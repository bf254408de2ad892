name: Punch Defense
aliases: [Punch Defence]
kind: block
summary: A block that is strong against punches and weak against all else.
stats: {xp: 1, initiative: +4D, move: 0 m (fixed)}
requires: [{stat: dodge, at_least: 4D}]
tags: [abort, move/block]
text: |
  You guard against the foe's hands. Roll Brawling Parry as for a [[block]], with +4D against punches and -2D against
  every other attack. Both apply only when you use this maneuver.
main: [brawling_parry, foe_attack, incoming]
steps:
  - use: defend
    with:
      pool: brawling_parry
      armed: incoming == 'weapon'
      extra:
        - {add: +4D, for: Against a punch, when: incoming == 'punch', reads: +4D against a punch}
        - {add: -2D, for: Not a punch, when: incoming != 'punch', reads: −2D against anything else}
