name: Whole Body Lock
pose: whole-body-lock
kind: lock
summary: Tie up every limb and pin the foe for good.
aliases: [Full Body Lock]
stats: {rank: mastery, uses: 1 attack, to_hit: (see table), effect: Traps limbs or pins}
requires: [basic-lock]
tags: [move/hold]
forbids:
  - {when: foe.size.step - you.size.step >= 2, reason: The foe is two or more size categories larger than you.}
text: |
  You lock as with [[basic-lock]]: an [[opposed-roll]] against AC {contest_ac}, now with both the [[lock-modifiers]] and
  the [[whole-body-modifiers]]. You also gain these options:

  - You can roll to extend a lock that you already hold, without a new block or throw.
  - You can hold locks on several foes at once.
  - You can attack the foe's whole body. Count every one of its limbs as attacked, and take a further
    {@whole-body-modifiers.the-lock-is-on-the-whole-body.add}.

  A foe whose whole body is locked has just one try to break free, next round at the earliest. If that fails, it is
  [[pinned]].

  A foe who makes a [[whole-body-move]] to break any lock of yours and fails has its whole body locked in the same way.
inputs:
  whole_body_lock: {fixed: yes}
  limbs_attacked: {help: "To attack the whole body, count all of its limbs."}
main: [thac0, foe_thac0, whole_body_attack]
steps:
  - {use: lock}
  - {outcome: whole-body-locked, when: whole_body_attack, reads: no}
  - {outcome: locked, reads: "If you win, the limbs that you named are locked, or the whole body if you attacked that."}
examples:
  - text: A master with THAC0 12 makes a whole-body move against all four limbs, at +3 − 4 + 8 − 16 + 5 + 1 − 5 = −8. She needs a 10, and her 11 beats the foe's 16.
    set: {thac0: 12, rank: mastery, foe_thac0: 17, limbs_used: 4, limbs_attacked: 4, whole_body_move: yes, whole_body_attack: yes}
    dice: [11, 16]
    outcome: whole-body-locked
    values: {attack: 3}
