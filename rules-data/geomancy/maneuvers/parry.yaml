name: Parry
pose: sword-parry
kind: defensive
free: yes
summary: Block with a weapon or shield and take half damage.
aliases: [Parrying, Block]
stats: {used: reaction, rolls: parry, effect: Half damage}
tags: [move/block]
text: |
  Roll a d20 and add your [[attack-bonus]]. If you {@parry.holds.be.verb} the foe's strike, halve its damage, rounding
  down. Your armor loses that much [[st]], and you take what is left after your [[def]] and [[ac]]. A tie goes to
  {ties}, and a natural 1 is a [[critical-failure]]. You cannot parry a [[critical-hit]].

  If you parry with a shield and succeed, subtract both the shield's AC and your armor's. If you fail, subtract the shield's AC
  but not your armor's.
main: [attack_bonus, foe_attack_bonus, foe_damage]
reaction: {usual: you.answer == 'parry'}
steps:
  - use: parry
examples:
  - text: An ogre swings with a 13, and you catch the club on your shield with a 19. Its 13 damage is halved to 6. Your shield and armor stop 5, and you lose 1 HP.
    set: {attack_bonus: 4, foe_attack_bonus: 2, foe_damage: 2d8, with_shield: yes, shield_ac: 2, armor_ac: 3}
    dice: [11, 15, 6, 7]
    outcome: you-parry
    values: {taken: 1}
rulings:
  - source: After a failed shield parry only the shield's AC applies, so you can be worse off than with no shield.
    ruling: After a failed shield parry, subtract the shield's AC and your DEF, but not your armor's AC. Your group may prefer the reverse, with the armor's AC in place of the shield's.
    why: That is the rule as it is written, although the reverse was probably meant.
  - source: Halved damage is not rounded, and the armor's loss of ST could come before or after the halving.
    ruling: Round parried damage down. Your armor loses ST equal to that halved amount.
    why: The game rounds down everywhere else, and the halved amount is what reaches the armor.
    at_table: no
