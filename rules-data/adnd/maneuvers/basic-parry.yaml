name: Basic Parry
pose: block
kind: parry
summary: Block a blow at {+@basic-parry.stats.to_hit}, and gain more from full defense.
stats: {rank: proficiency, uses: 1 attack, to_hit: +2, effect: Blocks a melee attack}
tags: [move/block, move/weapon-block]
reaction: {label: Block}  # the same button as a plain block, which counts this skill too
text: |
  Add {stats.to_hit} to your roll whenever you [[term:block]] a melee attack.

  When you spend a round on [[term:full-defense]], your AC is {-@full-defense.basic-parry.add} better than that would
  otherwise make it.
main: [thac0, ac, foe_thac0]
steps:
  - {use: block}
examples:
  - text: With THAC0 15 you need a 9 to block. The brawler hits with a 14, but your 9 is the lower die.
    set: {thac0: 15, rank: proficiency, ac: 8, foe_thac0: 17}
    dice: [14, 9]
    outcome: blocked
