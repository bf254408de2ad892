name: Displacement
pose: sidestep
aliases: [Sidestep]
kind: evasion
summary: Sidestep an attack and strike back.
stats: {xp: 3, initiative: +2D, attack: -1D, damage: -1D, move: +2 m, willpower: 1}
requires: [{stat: dodge, at_least: 4D}, {stat: brawl, at_least: 3D}, {stat: dexterity, at_least: 3D}, evasion]
tags: [abort, move/dodge, move/counterstrike]
text: |
  You slip to the left or right. A close attack fails if this maneuver's [[initiative]] is the higher. Against a
  projectile, roll Climbing/Jumping and use the total as its difficulty. If you have movement left, you may step back
  in and strike with this maneuver's Attack and Damage. You can also use it as a plain attack, with nothing to avoid.
role: action
reaction:
  label: "{'Displacement' if declared else 'Abort to Displacement'}"
  when: not attack.ranged or you.dodge_total == 0
  sets: {foe_parry: you.climbing_jumping * you.multiplier - 1D * you.penalty if attack.ranged else none}
  first:
    when: not attack.ranged
    sets: {threat: close, out_of_move: yes, foe_initiative: attack.initiative, answering: yes}
    stops: yes
  then: {when: not attack.ranged, sets: {threat: nothing, answering: yes}}
inputs:
  foe_attack: {foe_stat: dexterity, fill: foe.dexterity * foe.multiplier - 1D * foe.penalty}
  threat:
    label: You are sidestepping
    called: the threat
    options: {close: A close attack, projectile: A projectile, nothing: Nothing}
    # Taken as an action in a fight, it is a plain attack.
    fill: "'nothing' if you.actions_left < you.actions else 'close'"
  out_of_move: {label: No movement is left to step back in, called: you have no movement left, type: yes-no}
main: [brawl, dexterity, foe_initiative]
outcomes:
  no-strike:
    label: You sidestep, but cannot strike
    short: No strike
    success: no
    text: There was no attack to avoid, and you have no movement left to step back in.
  miss: {label: Your counterstrike misses}
  blocked: {label: The foe blocks your counterstrike}
steps:
  - use: declare
  - outcome: too-slow
    when: threat == 'close' and initiative <= foe_initiative
    reads: Against a close attack, your initiative must {not @when.verb} the foe's.
  - id: projectile
    when: threat == 'projectile'
    reads: Against a projectile, roll Climbing/Jumping instead. It hits if you {@struck.when.verb} the foe's attack roll.
    steps:
      - {use: defense-roll, with: {pool: climbing_jumping}}
      - {outcome: struck, when: defense_cp_margin < to_win('defender')}
  - {outcome: no-strike, when: out_of_move and threat == 'nothing', reads: no}
  - {id: leaves, effect: you.moved_off, to: yes, rounds: 1}
  - outcome: evaded
    when: out_of_move
    say: "{'You are beside the foe, and can strike back.' if answering else 'You have too little movement left to strike back.'}"
    reads: If you were not hit and have movement left, step back in and strike.
  - {id: step-back-in, note: You avoid the attack and step back in., when: threat != 'nothing', reads: no}
  - {use: attack, with: {spent: defense_cp_points, foe_spent: 0}}
  - {use: damage, with: {spent: defense_cp_points + attack_cp_points, foe_spent: block_cp_points, past_block: lead_over_block}}
  - use: knockout
  - {outcome_of: wound, reads: no}
