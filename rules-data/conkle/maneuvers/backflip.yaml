name: Backflip
pose: backflip
kind: athletic
summary: Spring straight back, out of the foe's reach.
stats: {xp: 4, initiative: +3D, move: +4 m, willpower: 1}
requires: [{stat: dexterity, at_least: 5D}]
tags: [move/dodge]
text: |
  You flip away from the foe in a straight line. If you [[interrupt]] an attack and leave its reach, it fails with
  no roll. You can still be attacked before the flip starts and after it ends. You must declare it: you cannot
  [[abort]] to it.
reaction:
  when: not attack.ranged and you.pace + stats.initiative > attack.initiative
  first: {sets: {foe_initiative: attack.initiative}, stops: yes}
exempt: [defense-willpower]
costs: [{spend: willpower_left, amount: stats.willpower, by_steps: yes}]
main: [dexterity, foe_initiative]
steps:
  - use: slip-away
rulings:
  - source: No roll is given, and protection during the flip is only implied.
    ruling: A Backflip needs no roll. It foils any attack that you interrupt, if you leave that attack's reach.
    why: The fighter is called vulnerable only before and after it.
    at_table: no
