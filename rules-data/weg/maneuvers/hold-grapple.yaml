name: Hold / Grapple
pose: grapple
kind: grappling
summary: Seize the foe and keep them immobile.
aliases: [Hold, Grapple]
stats: {difficulty: Moderate, opposed: Strength, effect: Foe is held}
tags: [move/hold]
text: |
  If your attack lands, you seize the foe. Then both of you roll Strength, at once and again in every later round. They
  break free if they {to_win('defender').verb} your total. Until they do, they are [[held]] immobile.
  You deal no damage, and an unconscious foe does not struggle.
forbids:
  - {when: foe.held_by == you, reason: You hold them already.}
main: [martial_arts, strength, foe_strength]
steps:
  - use: technique
  - {use: hold, with: {foe_spent: parry_spent, foe_lost: foe_parry_cost}}
  - {outcome: held, reads: "Otherwise they are [[held]]. Both of you roll Strength again in each later round."}
examples:
  - text: Dara seizes a thief with a 17. Her grip and his struggle both come to 10. The holder wins a tie, so he is held.
    set: {martial_arts: 5D, strength: 3D, foe_parry: none, foe_strength: 3D}
    dice: [4, 3, 5, 2, 3, 3, 3, 4, 5, 4, 1]
    outcome: held
    values: {grip: 10, struggle: 10}
rulings:
  - source: Strength is rolled for every round of the hold. The first round is not singled out.
    ruling: The contest of Strength is rolled in the round of the grab too.
    why: The technique's difficulty lists both rolls.
    at_table: no
