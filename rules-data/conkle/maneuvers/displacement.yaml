name: Displacement
aliases: [Sidestep]
kind: evasion
summary: Sidestep an attack and strike back.
stats: {xp: 3, initiative: +2D, attack: -1D, damage: -1D, move: +2 m, willpower: 1}
requires: [{stat: dodge, at_least: 4D}, {stat: brawl, at_least: 3D}, {stat: dexterity, at_least: 3D}, evasion]
tags: [abort, move/dodge, move/counterstrike]
text: |
  You [[interrupt]] an attack and slip to the left or right. A close attack fails if you leave its reach. Against a
  projectile, roll Climbing/Jumping and use the total as its difficulty. If you have movement left, you may step back
  in and strike with this maneuver's Attack and Damage.
inputs:
  projectile:
    label: The attack is a projectile
    called: the attack is a projectile
    opposite: the attack is a close one
    type: yes-no
  detour: {label: Meters to step aside and back in, called: the way aside and back in, default: 4, min: 0}
main: [brawl, dexterity, foe_initiative]
outcomes:
  miss: {label: Your counterstrike misses}
  blocked: {label: The foe blocks your counterstrike}
steps:
  - use: declare
  - {outcome: too-slow, when: not projectile and initiative <= foe_initiative}
  - when: projectile
    steps:
      - {use: defense-roll, with: {pool: climbing_jumping}}
      - {outcome: struck, when: assault >= defense}
  - outcome: evaded
    when: detour > move
    say: You have too little movement left to strike back.
    if_reads: you have no movement left to step back in
    reads: You avoid the attack but cannot strike back.
  - {note: You avoid the attack and step back in., reads: no}
  - use: attack
  - use: damage
  - {outcome_of: wound, reads: no}
