name: Joint Break
pose: joint-break
kind: grab
summary: Snap an arm or a leg.
stats: {xp: 4, initiative: +0, attack: +1D, damage: +2D, move: +0 m}
requires: [{stat: brawl, at_least: 3D}, joint-lock]
tags: [killing-damage, disables-limb]
text: |
  You force a joint the wrong way, for [[killing-damage]]. If the foe is [[hurt]], the limb breaks. You need not be
  holding them first.
steps:
  - use: strike
    with:
      on_hit:
        - {id: killing-damage, note: "It does [[killing-damage]].", reads: no}
      after_damage:
        - {id: limb-broken, note: The limb is broken., when: wound != 'unhurt', reads: no}
        - {id: broken, effect: foe.broken_limbs, add: 1, when: wound != 'unhurt'}
rulings:
  - source: The requirement is printed as "3DD", yet Joint Lock, which you must know first, needs Brawl 6D.
    ruling: In practice you need Brawl 6D to learn this, since [[joint-lock]] comes first.
    why: The intended figure cannot be recovered, and the prerequisite sets the real limit.
    excuses: [higher-rank]
