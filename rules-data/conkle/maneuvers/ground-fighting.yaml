name: Ground Fighting
pose: ground-kick
aliases: [Groundfighting]
kind: athletic
summary: Keep fighting from the floor at full strength.
stats: {xp: 3, initiative: (see text), attack: (see text), damage: (see text), move: (see text), willpower: 1}
requires: [{stat: dexterity, at_least: 5D}]
tags: [move/ground-fighting]
text: |
  After a [[knockdown]] you may stay down and use any basic maneuver, with its own numbers and
  {@initiative.ground-fighting.add} initiative. Without this training you would have {@initiative.on-the-ground.add}
  initiative and {@damage.on-the-ground.add} damage. [[aerial|Aerial]] attacks cannot hit you while you fight this way.
  If you cannot or will not pay its Willpower, you fight as the untrained do.
role: tool
offered: no
inputs:
  footing: {fixed: ground}
  knows_ground_fighting: {fixed: yes}
  forgoes_ground_fighting: {fixed: no}
  basic_initiative: {label: "Basic maneuver's Initiative, in dice", called: its Initiative, min: -10, max: 10}
  basic_attack: {label: "Basic maneuver's Attack, in dice", called: its Attack, min: -10, max: 10}
  basic_damage: {label: "Basic maneuver's Damage, in dice", called: its Damage, min: -10, max: 10}
main: [brawl, basic_attack, basic_damage]
steps:
  - use: initiative
    reads: Pick a basic maneuver. Your initiative is your Dexterity plus its Initiative, with {@initiative.ground-fighting.add}.
    with:
      basic: yes
      extra: [{add: 1D * basic_initiative, for: Maneuver}]
  - {use: pay, with: {points: stats.willpower}}
  - {id: under-aerial, note: "[[aerial|Aerial]] attacks cannot hit you.", reads: no}
  - {id: posture, effect: you.posture, to: ground-fighting, rounds: 1}
  - use: attack
    with: {extra: [{add: 1D * basic_attack, for: Maneuver}], foe_spent: 0}
    reads: >-
      Roll your Brawl plus its Attack. You hit if you {not @attack.blocked.when.verb} the foe's defense roll or, when they
      make none, {not @attack.below-difficulty.when.verb} the difficulty.
  - use: damage
    with: {extra: [{add: 1D * basic_damage, for: Maneuver}], spent: attack_cp_points, foe_spent: block_cp_points, past_block: lead_over_block}
    reads: Roll your Strength plus its Damage against their [[resistance]], and find the result on [[wound-levels]].
  - use: knockout
  - {outcome_of: wound, reads: no}
