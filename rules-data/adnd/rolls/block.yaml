name: Block
summary: Spend an attack to stop a melee attack.
tags: [move/block]
reaction:
  when: not attack.missile
  sets: {foe_block_bonus: 2 if you.basic_parry else 0}
text: |
  Any martial artist can spend one attack to block a melee attack. Roll to hit AC {@block-roll.block.against.1} while
  the foe rolls to hit your [[armor-class]]. If the foe misses, you are safe anyway. If it hits, you stop the blow when
  you also hit and your [[natural-roll]] is lower than the foe's. A tie goes to {ties}.

  Bare hands take {@block-roll.bare-hands-against-a-weapon.add} against a weapon, claws or fangs. [[basic-parry]] adds
  {@basic-parry.add}.
rulings:
  - source: Blocks and parries are both mentioned, and neither is defined.
    ruling: >-
      A parry and a block are the same thing: the block of Combat & Tactics, with its penalty for bare hands against a
      weapon. The blocker is the defender, and a tie goes to {ties}.
    why: The source builds on that book, and gives every tie to the defender.
main: [thac0, ac, foe_thac0]
steps:
  - {use: block, with: {extra: [{add: +2, for: Basic Parry, when: basic_parry}]}}
examples:
  - text: A brawler swings at you and hits with a 13. With THAC0 15 you need an 11 to block. You roll a 13 too, and the tie is yours.
    set: {thac0: 15, rank: proficiency, ac: 8, foe_thac0: 17}
    dice: [13, 13]
    outcome: blocked
