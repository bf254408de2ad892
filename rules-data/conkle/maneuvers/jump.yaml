name: Jump
pose: jump
kind: athletic
summary: A trained combat leap, over sweeps and projectiles.
stats: {xp: 1, initiative: +3D, move: +2 m}
requires: [{stat: climbing_jumping, at_least: 3D}]
tags: [aerial, abort, move/leap]
text: |
  You leap clear of a [[crouching]] attack, and are [[aerial]] for the rest of the turn. Against ranged attacks, roll
  Climbing/Jumping and use the total as their difficulty.

  You may also combine Jump with any basic maneuver. That maneuver keeps all its own numbers, becomes aerial, and
  lets you avoid projectiles in the same way.
reaction:
  label: "{'Jump' if declared else 'Abort to Jump'}"
  when: attack.low or (attack.ranged and you.dodge_total == 0)
  effects:
    - {id: aerial, effect: you.posture, to: aerial, rounds: 1}
    - {id: leaves, effect: you.moved_off, to: yes, rounds: 1}
  sets: {foe_parry: you.climbing_jumping * you.multiplier - 1D * you.penalty if attack.ranged else none}
inputs:
  foe_attack: {foe_stat: dexterity, fill: foe.dexterity * foe.multiplier - 1D * foe.penalty}
steps:
  - use: defend
    with:
      pool: climbing_jumping
      effects:
        - {id: aerial, note: "You are [[aerial]], so crouching attacks cannot hit you.", reads: no}
