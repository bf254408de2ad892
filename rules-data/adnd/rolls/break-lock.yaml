name: Breaking a lock
summary: A locked foe tries to get free, and the holder rolls to keep the grip.
aliases: [Escape a lock, Break a lock, Keep a lock]
tags: [escape, move/hold-escape]
role: tool  # the foe pays for the try
offered: foe.held_by == you and foe.lock != 'pinned' and not foe.must_wait
text: |
  From its next attack on, a locked foe can spend each of its unarmed attacks on one try to get free. Repeat the lock's
  [[opposed-roll]] with the [[lock-modifiers]], which now give the holder {@lock-modifiers.against-an-escape.add}.
  Unless the holder wins, the lock is broken.

  Limbs already in the lock take part. The foe may add more of its own, and so may the holder. If the try fails, all
  of them stay in the lock.

  A foe that uses every limb can make a [[whole-body-move]]. If that fails against a holder with [[whole-body-lock]],
  its whole body is locked. Such a foe has one more try, next round at the earliest, and is [[pinned]] if that fails.

  Here "you" are the holder. [[escape-lock]] is the same contest for the one who is held.
rulings:
  - source: The held creature acts but is still called the defender, and no row covers the limbs that it adds.
    ruling: >-
      In an escape, the held foe is still the defender. The modifiers go on the holder's roll, a tie
      goes to {ties}, and each limb that the foe adds counts as locked.
    why: The source says to use the same table, and those limbs end up in the lock.
    at_table: no
  - source: Escapes are paid for with attacks, yet locked limbs can't attack.
    ruling: The foe keeps its usual number of attacks for escapes, even with every limb locked.
    why: The source lets a foe try again after failing with all its limbs.
  - source: An escape uses the same modifiers as the lock. The −5 for attacking the whole body isn't singled out.
    ruling: The penalty for a lock on the whole body applies again when the foe tries to break it.
    why: It is one of that lock's modifiers.
    at_table: no
inputs:
  limbs_used: {help: Count those already in the lock and any that you add now.}
  limbs_attacked:
    label: Foe's limbs involved
    help: Count those already locked and any that the foe adds now.
    default_from: foe_limb_count if whole_body_attack or foe_whole_body_move else 1
    fill: foe_limb_count if whole_body_attack or foe_whole_body_move else foe.limbs_locked
  whole_body_attack: {label: The foe's whole body is locked already, called: the foe's whole body is locked already, fill: foe.held_by == you and foe.lock != 'limbs'}
  hand: {fill: "'primary' if you.two_weapons else 'single'"}
main: [thac0, foe_thac0, limbs_attacked]
outcomes:
  escaped: {label: The foe breaks free, short: Breaks free, success: no, text: The lock is over., effects: [{effect: foe.held_by, to: nobody, when: foe.held_by == you}]}
  held: {label: The lock holds, short: Held, success: yes, text: Any limbs that either side added stay in the lock. The foe can spend another attack to try again.}
  pinned: {label: The foe is pinned, short: Pinned, success: yes, text: "The foe stays [[pinned]] for as long as you like."}
steps:
  - {id: helpless, outcome: held, when: foe_helpless, say: The foe is in no state to try., reads: no}
  - {use: lock, with: {failure: escaped}}
  - {outcome: pinned, when: whole_body_attack, reads: "If the foe wins, it is free. If you win and its whole body was locked already, it is [[pinned]]."}
  - outcome: whole-body-locked
    when: foe_whole_body_move and whole_body_lock
    reads: If you win against its whole-body move and have [[whole-body-lock]], its whole body is now locked.
  - {id: held, outcome: held, reads: "After any other win the lock holds, with every limb that was added."}
examples:
  - text: You hold a guard's leg with both arms. He adds his other leg and you add a knee, for −4 + 6 − 8 + 5 = −1. Your 6 beats his 12, and both his legs are now locked.
    set: {thac0: 15, rank: proficiency, foe_thac0: 17, limbs_used: 3, limbs_attacked: 2}
    dice: [6, 12]
    outcome: held
    values: {attack: 5}
