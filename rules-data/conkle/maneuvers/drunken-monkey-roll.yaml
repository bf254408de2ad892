name: Drunken Monkey Roll
pose: roll
kind: athletic
summary: Tumble along the ground, under shots and leaping attacks.
stats: {xp: 2, initiative: +3D, move: +4 m}
requires: [{stat: dexterity, at_least: 4D}]
tags: [crouching, move/dodge]
text: |
  You tumble along the ground in a straight line, under an [[aerial]] attack, and are [[crouching]] for the rest of the
  turn. Against ranged attacks, roll Dexterity and use the total as their difficulty. You must declare it: you cannot
  [[abort]] to it.
reaction:
  when: attack.high or (attack.ranged and you.dodge_total == 0)
  effects:
    - {id: crouching, effect: you.posture, to: crouching, rounds: 1}
    - {id: leaves, effect: you.moved_off, to: yes, rounds: 1}
  sets: {foe_parry: you.dexterity * you.multiplier - 1D * you.penalty if attack.ranged else none}
inputs:
  foe_attack: {foe_stat: dexterity, fill: foe.dexterity * foe.multiplier - 1D * foe.penalty}
main: [dexterity, foe_attack]
steps:
  - use: defend
    with:
      pool: dexterity
      effects:
        - {id: crouching, note: "You are [[crouching]], so aerial attacks cannot hit you.", reads: no}
