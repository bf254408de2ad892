name: Arrow Parry
pose: arrow-parry
kind: parry
summary: Block arrows and thrown weapons.
aliases: [Missile Parry, Deflect Arrows]
stats: {rank: mastery, uses: 1 attack, to_hit: (0 to −8), effect: Blocks a missile}
requires: [basic-parry]
tags: [move/missile-parry]
text: |
  You can [[term:block]] a missile or a thrown weapon. The GM sets your penalty by how hard it is to see coming, from
  0 for a dagger that you watched leave the hand to −8 for an invisible attacker's blowgun dart.

  The bonus from [[basic-parry]] doesn't apply.
rulings:
  - source: Only the two ends of the penalty are given.
    ruling: >-
      A missile's penalty replaces both the penalty for blocking a weapon bare-handed and the armed
      attacker's bonus.
    why: The source lets you block a thrown dagger at no penalty.
inputs:
  foe_thac0: {fill: foe.missile_thac0}
  foe_damage: {fill: foe.shot_damage}
main: [thac0, foe_thac0, missile_penalty]
steps:
  - {use: block, with: {missile: yes}}
examples:
  - text: The GM rates a crossbow bolt at −4. A master with THAC0 15 needs a 12. The archer hits with a 16, and her 12 is the lower die.
    set: {thac0: 15, rank: mastery, ac: 8, foe_thac0: 17, missile_penalty: -4}
    dice: [16, 12]
    outcome: blocked
