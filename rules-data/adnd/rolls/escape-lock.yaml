name: Escaping a lock
summary: You are held, and spend an attack to get free.
tags: [escape, move/hold-escape]
offered: you.held_by == foe and you.lock != 'pinned'
forbids: [{when: you.must_wait, reason: Your one try to escape must wait for the next round.}]
text: |
  This is [[break-lock]] from the side of the one who is held. Spend an unarmed attack on an [[opposed-roll]]. The holder
  takes the [[lock-modifiers]], and you are free unless the holder wins.

  Each limb that you add costs the holder {@lock-modifiers.limbs_attacked.add}, and stays locked if you fail. With every limb you can
  make a [[whole-body-move]], after which you can only go on trying to escape for the rest of the round.
inputs:
  limbs_used:
    label: Limbs the foe uses
    called: the limbs that the foe uses
    help: Count those already in the lock and any that the foe adds now.
    default_from: foe_limb_count if foe_whole_body_move else 2
    fill: foe_limb_count if foe_whole_body_move else you.holder_limbs
  limbs_attacked:
    label: Your limbs involved
    called: your limbs in the lock
    help: Count those already locked and any that you add now.
    default_from: limb_count if whole_body_attack or whole_body_move else 1
    fill: limb_count if whole_body_attack or whole_body_move else you.limbs_locked
  whole_body_attack: {label: Your whole body is locked already, called: your whole body is locked already, fill: you.held_by == foe and you.lock != 'limbs'}
  whole_body_move: {fill: no}
  foe_whole_body_move: {fill: you.held_by == foe and you.holder_all_in}
  untrained: {called: you know neither martial arts nor wrestling}
  lacks_lock: {label: You lack Basic Lock, called: you lack Basic Lock, type: yes-no, default_from: untrained, fill: not you.knows.basic_lock}
  foe_armor: {label: Foe's armor, called: the foe's armor, from: armor-penalties, whose: foe, fill: foe.armor, foe_stat: armor}
main: [thac0, foe_thac0, limbs_attacked]
outcomes:
  held: {label: The lock holds, short: Held, success: no, text: Any limbs that either side added stay in the lock. You can try again with your next attack.}
  whole-body-locked:
    label: Your whole body is locked
    success: no
    text: You have one more try, next round at the earliest. If that fails, you are [[pinned]].
  pinned: {label: You are pinned, short: Pinned, success: no, text: "You stay [[pinned]] for as long as the foe likes."}
  escaped: {label: You break free, short: Free, success: yes, text: The lock is over., effects: [{effect: you.held_by, to: nobody, when: you.held_by == foe}]}
steps:
  - {id: opening-passes, effect: you.opening, to: nobody}
  - {id: straining, effect: you.straining, to: yes, rounds: 1, when: whole_body_move}
  - use: struggle
    with:
      size: foe_size
      foe_size: size
      armor: foe_armor
      limb_count: foe_limb_count
      foe_limb_count: limb_count
      whole_body_move: foe_whole_body_move
      foe_whole_body_move: whole_body_move
      whole_body_lock: foe_whole_body_lock
      foe_whole_body_lock: whole_body_lock
      foe_untrained: untrained
      foe_lacks_lock: lacks_lock
  - use: lock-holds
    swapped: yes
    with: {all_in: foe_whole_body_move, defender_all_in: whole_body_move, can_pin: foe_whole_body_lock, own_limbs: foe_limb_count, defender_limbs: limb_count}
  - {id: price-of-the-move, note: "Your [[whole-body-move]] leaves you nothing but escapes for the rest of the round.", when: whole_body_move, reads: no}
  - {outcome: pinned, when: whole_body_attack, reads: "If it holds and your whole body was locked already, you are [[pinned]]."}
  - outcome: whole-body-locked
    when: whole_body_move and foe_whole_body_lock
    reads: If your [[whole-body-move]] fails against a foe with [[whole-body-lock]], your whole body is now locked.
  - {outcome: held, reads: "After any other failure, every limb that was added stays in the lock."}
examples:
  - text: A wrestler with THAC0 17 has your arm in both of his, for −4 + 4 − 4 + 5 = +1. His 12 hits, but so does your 9, which is lower.
    set: {thac0: 15, rank: proficiency, foe_thac0: 17}
    dice: [12, 9]
    outcome: escaped
    values: {attack: 13}
