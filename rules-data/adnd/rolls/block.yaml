name: Block
summary: Spend an attack to stop a melee attack.
tags: [move/block]
reaction:
  when: not attack.missile
  sets: {foe_block_bonus: 2 if you.basic_parry else 0}
text: |
  When a strike, a touch or a weapon comes at you, you can spend one attack to block it. Say so before the foe rolls. Roll
  to hit AC {@block-roll.block.against.1} while the foe rolls to hit your [[armor-class]]. If the foe misses, you are safe anyway. If it hits, you stop the blow when
  you also hit and your [[natural-roll]] is lower than the foe's. A tie goes to {ties}.

  Bare hands take {@block-roll.bare-hands-against-a-weapon.add} against a weapon, claws or fangs. [[basic-parry]] adds
  {@basic-parry.add}.
rulings:
  - source: Blocks and parries are both mentioned, and neither is defined.
    ruling: >-
      A parry and a block are the same thing: the block of Combat & Tactics, with its penalty for bare hands against a
      weapon. The blocker is the defender, and a tie goes to {ties}.
    why: The source builds on that book, and gives every tie to the defender.
    at_table: no
  - source: The source doesn't say when a block is chosen, or what it can stop.
    ruling: >-
      You can block before or after your own turn, as long as you have an attack left this round. The attack is spent even
      if the foe misses. Throws and locks can't be blocked.
    why: A block is one of your attacks, and you already roll to resist a throw or a lock.
main: [thac0, ac, foe_thac0]
steps:
  - {use: block, with: {extra: [{add: +2, for: Basic Parry, when: basic_parry}]}}
examples:
  - text: A brawler swings at you and hits with a 13. With THAC0 15 you need an 11 to block. You roll a 13 too, and the tie is yours.
    set: {thac0: 15, rank: proficiency, ac: 8, foe_thac0: 17}
    dice: [13, 13]
    outcome: blocked
