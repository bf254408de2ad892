name: Joint Lock
pose: arm-lock
aliases: [Arm Lock]
kind: grab
summary: Trap a limb and force the foe low.
stats: {xp: 4, initiative: +1D, attack: +1D, damage: "+1D, then +0", move: +0 m}
requires: [{stat: brawl, at_least: 6D}]
tags: [sustained-hold, move/hold]
text: |
  A hit does damage and starts a [[sustained-hold]] on one limb; after the first turn use the later Damage. The foe
  cannot use that limb and counts as [[crouching]]. To strike you with another limb, they must spend 1
  [[willpower|Willpower]].
inputs:
  holding: {fill: foe.held_by == you and foe.locked}
main: [brawl, foe_parry, holding]
steps:
  - use: hold
    with:
      while_held:
        - {id: limb-locked, note: "The foe is [[crouching]], cannot use the locked limb, and must spend 1 Willpower to strike you.", reads: no}
        - {id: locked, effect: foe.locked, to: yes}
