name: Iron Broom
pose: iron-broom
kind: kick
summary: A full-circle sweep at every foe near you.
stats: {xp: 4, initiative: -2D, attack: +0, damage: +2D, move: 0 m (fixed), willpower: 1}
requires: [{stat: brawl, at_least: 4D}, {stat: dexterity, at_least: 3D}, foot-sweep]
tags: [crouching, knockdown, move/foot-sweep]
text: |
  You sweep a full circle at every foe within 2 m. Make one attack roll and compare it with each foe's defense. Each
  foe that it hits suffers a [[knockdown]] and a damage roll of their own. You are [[crouching]], so you and an
  [[aerial]] foe cannot hit each other.
inputs:
  foes:
    label: Foes within 2 m
    called: there are foes within 2 m
    help: All use the same stats. The verdict is the worst wound. A chosen target is the first, and only their condition is kept.
    default: 1
    min: 1
    max: 8
main: [brawl, foe_parry, foes]
steps:
  - use: declare
  - use: reach
  - use: attack-roll
  - {use: armed-block, with: {counts: foe_armed}}
  - id: each-foe
    repeat: foes
    counter: target
    reads: >-
      That one total hits each foe whose defense roll it {@passes_block.be.verbs}. Against a foe who makes none, it must
      {@passes_difficulty.be.verb} the difficulty (normally {base_difficulty}). Each foe that you hit suffers a [[knockdown]].
    steps:
      - roll: block
        label: Foe's block
        called: the block
        by: foe
        dice: foe_parry
        when: foe_parry != none
        otherwise: difficulty
        modifiers: [{add: armed_block, for: Weapon against bare hands}]
      - {let: needed_lead, quiet: yes, be: to_win('attacker') if foe_parry != none else 0}
      - use: character-points
        as: attack_cp
        with:
          rolled: sweep_total
          lead: sweep_total - block
          # While other foes have yet to roll, a point can be worth spending on a total that has already hit.
          goal: needed_lead + (max(0, highest(foe_parry) + armed_block - block) if foes > 1 and count(foe_parry) > 0 else 0)
          most: 2 if target == 1 else 0
      # Adding the bought dice to `attack` would make the odds follow every pair of them.
      - {let: raised, quiet: yes, be: block + attack_cp_margin}
      - use: foe-character-points
        as: block_cp
        with: {may: target == 1 and count(foe_parry) > 0, rolled: block, lead: attack_cp_margin, goal: to_win('defender'), spent: 0}
        reads: no
      - {use: block-stands, when: target == 1 and foe_parry != none, with: {total: block_cp_total - armed_block}}
      - {let: passes_block, quiet: yes, be: block_cp_margin >= to_win('attacker')}
      - {let: passes_difficulty, quiet: yes, be: attack_cp_margin >= 0}
      - {let: swept, quiet: yes, be: passes_block if foe_parry != none else passes_difficulty}
      - {id: one-foe-falls, note: "The foe suffers a [[knockdown]].", when: swept and foes == 1}
      - {id: numbered-foe-falls, note: "Foe {target} suffers a [[knockdown]].", when: swept and foes > 1}
      - {id: target-falls, effect: foe.footing, to: ground, when: swept and target == 1}
    keep:
      points_on_attack: {sum: attack_cp_points, label: Character Points spent on the attack, reads: no}
      points_on_block: {sum: block_cp_points, label: Character Points spent on a block, reads: no}
      dice_bought: {sum: attack_cp_gain, label: Added by Character Points, reads: no}
      sweep_total: {start: attack, next: raised if target == 1 and character_points_left > 0 else sweep_total, label: Your total, reads: no}
      felled: {sum: swept, label: Foes knocked down, called: you felled a foe, reads: no}
      first_felled: {sum: swept and target == 1, label: First foe knocked down, reads: no}
      first_lead: {sum: block_cp_margin if swept and target == 1 and foe_parry != none else 0, label: Lead over the first block, reads: no}
      any_felled: {start: no, next: any_felled or swept, label: Anyone hit, reads: no}
  - {outcome: blocked, when: not any_felled and foe_parry != none, reads: no}
  - {outcome: miss, when: not any_felled, reads: no}
  - use: hit-maka-wara
  - id: each-fallen
    repeat: felled
    counter: victim
    reads: >-
      For each foe that you hit, roll {strength + stats.damage} for damage. They roll Strength plus armor as their
      [[resistance]]. Subtract that, and find the result on [[wound-levels]].
    steps:
      - use: damage
        with:
          spent: points_on_attack + points_on_damage
          foe_spent: points_on_block
          on_target: victim == first_felled
          past_block: first_lead if victim == first_felled else 0
      - {id: numbered-wound, note: "Of those who fell, number {victim} is {wound}.", when: felled > 1, reads: no}
    keep:
      points_on_damage: {sum: damage_cp_points, label: Character Points spent on damage, reads: no}
      worst: {highest: wound, label: Worst wound, reads: no}
  - {use: knockout, with: {level: worst, stacks: foes == 1}}
  - {outcome_of: worst, reads: no}
examples:
  - text: >-
      Mei sweeps at two guards with 14. The first blocks with 15. The second manages only 9 and falls, and damage 15
      against 10 wounds him.
    set: {brawl: 4D, strength: 3D, foe_parry: 3D, foe_strength: 3D, foes: 2}
    dice: [3, 4, 5, 2, 5, 5, 5, 3, 3, 3, 3, 3, 3, 3, 3, 2, 4, 4]
    outcome: wounded
    values: {felled: 1}
rulings:
  - source: Iron Broom attacks every foe in range, but the number of rolls is not given.
    ruling: Roll the attack once, and damage once for each foe that it hits.
    why: The broom is a single sweep of the leg, however many stand in its way.
    at_table: no
  - source: Nothing says when Character Points are spent on one roll that meets several defenses.
    ruling: Spend any Character Points on the sweep once the first foe has defended. That total then meets all the others.
    why: There is one attack roll, so every foe must meet the same total.
    at_table: no
