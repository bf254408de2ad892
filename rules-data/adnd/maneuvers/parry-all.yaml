name: Parry All
pose: parry-all
kind: parry
summary: Block every melee attack for a round.
stats: {rank: mastery, uses: 2 primary attacks, effect: Blocks all melee attacks}
requires: [basic-parry]
tags: [move/block]
exempt: [attack, primary-attacks]
costs: [{spend: attacks_left, unit: attack(s), amount: 2, when: not you.parrying}]
forbids: [{when: not you.parrying and you.primary_left < 2, reason: You need two primary attacks left this round.}]
reaction:
  usual: you.parrying
  effects: [{effect: you.parrying, to: yes, rounds: 1}]
text: |
  Give up two [[primary-attack|primary attacks]]. For this round you can roll a [[term:block]] against each melee attack
  on you, however many there are. You may wait until the first blow comes to choose this.
  The bonus from [[basic-parry]] doesn't apply.
inputs:
  attacks: {label: Attacks on you, called: there are attacks on you, default: 1, min: 1, max: 20}
main: [thac0, foe_thac0, attacks]
steps:
  - {use: abilities}
  - id: each-attack
    repeat: attacks
    steps:
      - {use: block-roll}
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
  - {id: armed-foe, note: "The foe is armed and you are not, which adds {@take-hit.armed-blow.add} to the damage of each hit.", when: foe_armed, reads: no}
  - {outcome: some-through, reads: "Each hit that you fail to stop does its usual damage. A melee weapon does {@take-hit.armed-blow.add.1} more if you are unarmed."}
examples:
  - text: A master with THAC0 15 needs an 8 to block. Against three blows, her 9 stops a 15, the second foe misses on a 3, and her 18 is too high to stop a 12.
    set: {thac0: 15, rank: mastery, ac: 8, foe_thac0: 17, attacks: 3}
    dice: [15, 9, 3, 12, 18]
    outcome: some-through
    values: {through: 1}
