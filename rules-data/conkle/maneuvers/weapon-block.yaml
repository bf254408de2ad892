name: Weapon Block
pose: weapon-block
kind: block
summary: Stop a melee weapon with your bare hands.
stats: {xp: 3, initiative: +4D, move: 0 m (fixed), willpower: 1}
requires: [{stat: dodge, at_least: 5D}]
tags: [abort, move/weapon-block]
text: |
  Roll Brawling Parry. Your total replaces the difficulty of a melee weapon attack on you, and the foe does not get the
  usual {@defense-roll.weapon-against-a-bare-block.add} against an unarmed defender. A weapon that you stop does you no
  harm.
reaction:
  label: "{'Weapon Block' if declared else 'Abort to Weapon Block'}"
  when: attack.weapon and you.guard != 'weapons'
  effects: [{effect: you.guard, to: weapons, rounds: 1}]
steps:
  - {use: defend, with: {pool: brawling_parry, afterward: [{use: guard, with: {against: "'weapons'"}}]}}
rulings:
  - source: The source lets you block weapons unharmed, without mentioning the base game's +10 for an armed attacker.
    ruling: An armed attacker gets no bonus against a Weapon Block.
    why: With it, this maneuver would be no better than the free Block.
    at_table: no
