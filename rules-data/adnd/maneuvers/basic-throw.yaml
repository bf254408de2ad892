name: Basic Throw
pose: shoulder-throw
kind: throw
summary: Slam a foe down beside you, or hurl it away.
aliases: [Throw for damage, Throw for distance]
stats: {rank: proficiency, uses: 1 attack, to_hit: (see table), damage: (see table), effect: Hurts and fells the foe}
tags: [move/throw]
forbids:
  - {when: abs(you.size.step - foe.size.step) > 1, reason: The foe must be within one size category of you.}
text: |
  Choose to throw for damage or for distance, then make an [[opposed-roll]] against AC {contest_ac} with the
  [[throw-modifiers]]. The foe must be within one [[size-category]] of you, and the GM may rule out a throw that makes
  no sense. If you win, the foe takes [[throw-damage|throw damage]], normally
  {@throw-damage.a-small-or-larger-thrower.add.1}.

  **For damage.** The foe lands [[prone]], with no save, in a square of your choice next to you. Add your Strength,
  rank and [[atemi]] bonuses to the damage.

  **For distance.** The foe flies {@throw.distance.be.1} squares for each square along the longest side of your space:
  {@throw.distance.be.1} for a human, {2 * @throw.distance.be.1} for an ogre. Add no bonuses to the damage. The foe
  saves against [[knockdown]] or lands prone. It must weigh less than your [[maximum-press]] or less than three times
  your own weight, whichever allows more.
rulings:
  - source: "Two size limits are offered: one size category either way, or from half to double your size."
    ruling: The limit on a foe's size goes by size categories. A group may prefer to allow from half to double your own size.
    why: The two can disagree, and every creature already has a category.
    at_table: no
  - source: A throw for damage adds Strength, specialization and similar bonuses. Real and temporary damage aren't mentioned.
    ruling: A throw for damage adds Strength, rank and Atemi. The damage of either throw is split like that of a blow.
    why: Those are the bonuses and the split of any unarmed attack.
    at_table: no
  - source: The source doesn't say whether a throw uses an attack.
    ruling: A throw uses one attack.
    why: It is an attack roll of its own.
    at_table: no
  - source: The source doesn't say what becomes of a lock or a Sticking Touch when the foe is thrown.
    ruling: A throw for distance ends any lock or Sticking Touch between you. A throw for damage ends neither.
    why: Only the first takes the foe out of reach.
main: [thac0, foe_thac0, throw_for]
steps:
  - {use: throw-and-land}
examples:
  - text: A specialist with THAC0 15 needs an 8. Both sides hit, and her 10 is lower than the foe's 15. The foe takes 4 + 2 damage.
    set: {thac0: 15, rank: specialization, foe_thac0: 17}
    dice: [10, 15, 4]
    outcome: thrown-down
    values: {damage: 6}
  - text: She throws the next foe for distance. It flies 4 squares and takes 3 damage, but saves on a 16.
    set: {thac0: 15, rank: specialization, foe_thac0: 17, foe_save: 13, throw_for: distance}
    dice: [12, 3, 3, 16]
    outcome: thrown
    values: {damage: 3, distance: 4}
