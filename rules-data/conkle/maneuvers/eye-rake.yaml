name: Eye Rake
pose: eye-rake
aliases: [Eye Gouge]
kind: punch
summary: Blind the foe for a turn.
stats: {xp: 2, initiative: +2D, attack: +0, damage: -3D, move: +0 m}
requires: [{stat: brawl, at_least: 4D}]
tags: [blinds]
text: |
  You claw at the foe's eyes. Any hit leaves them totally blind for the next turn, even if it does no damage.
outcomes:
  unhurt: {short: Only blinded}
steps:
  - use: strike
    with:
      on_hit:
        - {id: blinded, note: The foe is blind for the next turn., reads: no}
        - {id: blind, effect: foe.blind, to: yes, after: 1, rounds: 1}
examples:
  - text: >-
      Mei rakes a guard's eyes and hits with 14. Her Strength 3D leaves no dice for damage, but he is blind next turn
      all the same.
    set: {brawl: 4D, strength: 3D, foe_parry: none}
    dice: [3, 4, 5, 2]
    outcome: unhurt
rulings:
  - source: The victim is blind for a round, but blindness has no rule.
    ruling: The GM decides what a blind fighter can attempt, and at what penalty.
    why: The text gives no penalty for blindness, and what is possible depends on the scene.
