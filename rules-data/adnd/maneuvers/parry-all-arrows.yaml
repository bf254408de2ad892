name: Parry All Arrows
pose: arrow-storm
kind: parry
summary: Spend the round blocking every blow and missile.
stats: {rank: high-mastery, uses: The whole round, effect: Blocks all attacks}
requires: [parry-all, arrow-parry]
tags: [move/missile-parry, move/block]
exempt: [attack, whole-round, parrying-arrows]
costs: [{spend: attacks_left, unit: attack(s), amount: you.attacks_left, when: not you.parrying_arrows}]
forbids:
  - {when: you.primary_attacks < 2, reason: You need two primary attacks this round.}
  - {when: you.has_attacked and not you.parrying_arrows, reason: "It takes the whole round, and you have spent an attack."}
reaction:
  usual: you.parrying_arrows
  effects: [{effect: you.parrying_arrows, to: yes, rounds: 1}]
text: |
  You must have at least two [[primary-attack|primary attacks]] a round, and you do nothing else this round. You can
  roll a [[term:block]] against each attack on you, melee and missile alike. You may wait until the first one comes to
  choose this.

  Each missile carries its penalty of 0 to −8, as for [[arrow-parry]]. The bonus from [[basic-parry]] doesn't apply.
rulings:
  - source: The skill lists itself as a prerequisite, so nobody could learn it.
    ruling: Parry All Arrows builds on Parry All and Arrow Parry.
    why: Its text refers to Arrow Parry, and no other skill builds on that one.
    at_table: no
  - source: The blocks take whatever modifiers are appropriate.
    ruling: Basic Parry's bonus doesn't count in these blocks.
    why: Both of the skills that lead here give it up.
    at_table: no
inputs:
  missiles: {label: Missiles at you, called: the number of missiles, default: 1, min: 0, max: 20}
  melee_attacks: {label: Melee attacks on you, called: the number of melee attacks, min: 0, max: 20}
  foe_thac0: {fill: foe.missile_thac0 if melee_attacks == 0 else foe.attack_thac0 - (2 if foe.touching == you else 0 if foe.touching == nobody else -2)}
  foe_damage: {fill: foe.shot_damage if melee_attacks == 0 else foe.melee_damage}
main: [thac0, missiles, melee_attacks]
steps:
  - {use: abilities}
  - {let: attacks, be: missiles + melee_attacks, called: there are attacks on you, quiet: yes}
  - id: each-attack
    repeat: attacks
    counter: turn
    steps:
      - {let: is_missile, be: turn <= missiles, called: it is a missile, opposite: it is a melee attack, quiet: yes}
      - {use: block-roll, with: {missile: is_missile}}
    keep:
      through:
        sum: foe_hits and not stopped
        label: Hits on you
        reads: >-
          A [[natural-roll|natural roll]] of {@block-roll.block_hits.be.bound} always succeeds, and a natural {@block-roll.block_hits.be.2} always fails.
          If your block succeeds, the lower natural die wins, so yours must show {@block-roll.stopped.be.bound}.
      unhurt: {start: yes, next: unhurt and (stopped or not foe_hits), label: Unhurt, reads: no}
  - {outcome: all-stopped, when: unhurt, reads: no}
  - {id: hits-taken, note: "You take {through} hit(s) from {attacks} attack(s).", reads: no}
  - {id: usual-damage, note: The foe rolls damage as usual., when: count(foe_damage) == 0, reads: no}
  - {id: armed-foe, note: "The foe is armed and you are not, which adds {@take-hit.armed-blow.add} to the damage of each melee hit.", when: foe_armed and melee_attacks > 0, reads: no}
  - {outcome: some-through, reads: "Each hit that you fail to stop does its usual damage. A melee weapon does {@take-hit.armed-blow.add.1} more if you are unarmed."}
examples:
  - text: A high master with THAC0 15 faces an arrow at −2 and a punch. Her 10 stops the arrow's 17, and her 8 stops the punch's 11.
    set: {thac0: 15, rank: high-mastery, ac: 8, foe_thac0: 17, missiles: 1, melee_attacks: 1, missile_penalty: -2}
    dice: [17, 10, 11, 8]
    outcome: all-stopped
