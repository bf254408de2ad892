name: Atemi
pose: cross
kind: strike
summary: Harder blows, bought up to {@atemi.max_times.1.times}.
stats: {rank: proficiency, uses: Nothing, damage: (+1 each time bought), effect: Harder blows}
max_times: 5
tags: [move/punch]
offered: no
text: |
  You have drilled to put more force into every blow. Each time you buy this skill, all your unarmed melee hits do
  1 more damage, up to {+@atemi.max_times}. It counts in a throw for damage too.

  **Optional rule.** {'This book caps' if strength_cap else 'Some groups cap'} the Strength bonus to damage at the most
  that the weapon's dice can roll. Atemi counts as weapon damage there, so each purchase raises the cap by 1.
rulings:
  - source: Under the optional cap, Atemi counts as weapon damage, but no formula is given.
    ruling: The optional cap on the Strength bonus is the highest roll of your damage dice plus your Atemi bonus.
    why: That is the most that the "weapon" can do.
    at_table: no
inputs:
  atemi: {default: 1}
main: [thac0, foe_ac, atemi]
steps:
  - {use: strike}
examples:
  - text: A specialist who has Atemi three times hits and rolls a 3, for 3 + 2 + 3 = 8 damage.
    set: {thac0: 15, rank: specialization, atemi: 3, foe_ac: 6}
    dice: [12, 3]
    outcome: hit
    values: {damage: 8, real: 2, temporary: 6}
