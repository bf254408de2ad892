name: Flying Kick
pose: flying-kick
kind: strike
summary: Jump at the foe for bigger damage and knockdown dice.
aliases: [Jump Kick]
stats: {rank: proficiency, uses: 1 attack, damage: (one die size up), effect: Knockdown die one size up}
requires: [leap]
tags: [move/flying-kick, move/kick]
costs: [{spend: flying_kicks_left, unit: Flying Kick(s)}]
forbids:
  - {when: you.prone, reason: You can't jump from the ground.}
  - {when: you.held_by != nobody or you.holding != nobody, reason: You can't jump while you are in a lock or hold one.}
  - {when: you.right_leg or you.left_leg, reason: You can't jump on a paralyzed leg.}
text: |
  Once a round, you can make one of your attacks a leaping [[roll:strike]]. You must be able to jump into the foe's
  square, and your jump is one square shorter than usual. You can't jump while prone, in a lock, holding one, or on a
  paralyzed leg.

  Your damage die goes up one size, so 1d4 becomes 1d6. So does your [[knockdown]] die, from
  {@strike.knockdown_die.be.2} to {@strike.knockdown_die.be.1}. A foe that you knock down lands one square farther away.
rulings:
  - source: The jump is shortened by one, with no unit.
    ruling: The jump of a Flying Kick is shorter by a whole square.
    why: The rest of the skill counts in squares.
    at_table: no
  - source: The sizes of dice aren't listed, nor how this combines with a grand master's double dice.
    ruling: Die sizes run d3, d4, d6, d8, d10, d12. Raise the die and then double it, so a grand master rolls 2d6.
    why: That follows the base game's order of dice and keeps both benefits.
    at_table: no
main: [thac0, foe_ac, foe_size]
steps:
  - use: strike
    with:
      bigger_dice: yes
      on_knockdown:
        - {id: lands-farther, note: It lands one square farther away., when: felled, reads: A foe who falls lands one square farther away.}
examples:
  - text: A novice leaps at a bandit, hits with a 13 and does 5 damage. The knockdown die shows a 7, and the bandit fails his save on a 9 and falls.
    set: {thac0: 15, rank: proficiency, foe_ac: 6, foe_save: 13}
    dice: [13, 5, 7, 9]
    outcome: knockdown
    values: {damage: 5, real: 1}
