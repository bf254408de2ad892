name: Basic Lock
pose: arm-lock
kind: lock
summary: Trap a foe's limbs after a block or a throw.
aliases: [Joint Lock, Arm Lock, Grapple]
stats: {rank: proficiency, uses: 1 attack, to_hit: (see table), effect: Traps limbs}
requires: [{any: [basic-parry, basic-throw]}]
tags: [move/hold]
forbids:
  - {when: foe.size.step - you.size.step >= 2, reason: The foe is two or more size categories larger than you.}
text: |
  With your next attack after a successful [[term:block]] or throw for damage, you can seize the foe in a grip. Describe
  it, naming the limbs that you use and the limbs that you trap; the GM decides whether it is possible. Then make an
  [[opposed-roll]] against AC {contest_ac} with the [[lock-modifiers]]. You can keep only one lock at a time. You can't
  lock a whole body, or a foe two or more [[size-category|size categories]] larger than you.

  **While you hold the lock:**

  - The foe's locked limbs can't attack, and the limbs that you use can do nothing else. You can let go at any time.
  - Your attacks on the foe gain {@target-modifiers.the-foe-is-in-your-lock.add}.
  - Your attacks on others take 0 to −4, by how much the foe distracts you.
  - Against others, your AC is from 4 worse to 4 better, as the GM judges. A human shield helps.
  - If you have [[sticking-touch]], you can spend an attack to place it on the foe without a roll. Its bonuses then add
    to those of the lock.

  **Breaking the lock.** From its next attack on, the foe can spend each of its unarmed attacks on one try. Repeat
  the opposed roll, now with {@lock-modifiers.against-an-escape.add} for you; unless you win, the foe is free. Limbs
  already in the lock take part, and each side may add more. If the foe fails, the added limbs stay in the lock.

  A side that uses every limb can make a [[whole-body-move]]. Against this skill the foe risks nothing by it, and
  can try again with its next attack.
rulings:
  - source: The source doesn't say whether a lock uses an attack.
    ruling: A lock uses one attack, apart from the block or throw before it.
    why: It is an attack roll of its own.
    at_table: no
  - source: For Sticking Touch in a lock, only the AC and block bonuses are listed.
    ruling: Sticking Touch's bonus to attacks applies in a lock as well, and adds to the lock's own.
    why: Nothing takes that bonus away.
    at_table: no
  - source: A lock must directly follow a block or a throw, which may have been your last attack of the round.
    ruling: The lock must be your very next attack, against that foe, in the same round or the next.
    why: Otherwise a beginner with one attack a round could never use this skill.
  - source: Locked limbs can't attack, and the holder says which they are.
    ruling: Unless you name other limbs, a lock on an armed foe takes its weapon arm first. A foe with no limb free can only try to escape.
    why: That is the limb that a holder wants, and it saves keeping a list.
inputs:
  whole_body_attack: {fixed: no}
main: [thac0, foe_thac0, limbs_attacked]
steps:
  - {use: lock}
  - {outcome: locked, reads: "If you win, the limbs that you named are locked."}
examples:
  - text: You twist an untrained bandit's arm with both of yours, at −4 + 4 − 4 + 2 = −2. With THAC0 15 you need a 7, and your 8 beats his 13.
    set: {thac0: 15, rank: proficiency, foe_thac0: 17, limbs_used: 2, limbs_attacked: 1, foe_untrained: yes}
    dice: [8, 13]
    outcome: locked
    values: {attack: 6}
