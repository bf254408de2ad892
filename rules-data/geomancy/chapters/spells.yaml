name: Spells and dual casting
position: 4
summary: Saves against spells, and a second spell in one turn.
text: |
  Casting takes gestures, words and sometimes materials, so [[cast-spell]] is normally your whole move, or standard action.

  ## Saving against a spell

  A spell goes where its caster sends it, and nobody can dodge it. The target's [[save]] avoids part of the damage. A
  [[status-save]] is a separate roll against the spell's condition. When a spell has both, roll them in that order.

  ![[spell-save]]

  ## Dual casting

  After casting a spell, a mage may cast one more in the same turn, at the same target or another. A spell that fails cannot be
  followed by a second.

  - The second spell must have a single target, as a bolt does. It cannot have several targets, a radius, a cone or a line.
  - It takes effect after everything that the first one did, including knockback, poison and healing.
  - It costs 50% more [[pe]], rounded down to a multiple of 5. A spell of 20 PE costs 30, and one of 35 costs 50.

  ![[dual-cast]]
rulings:
  - source: Rounding the dual cost down would make some cheap spells cheaper than usual, or free.
    ruling: The second spell never costs less than its normal price.
    why: The rule is meant as a surcharge.
  - source: The source does not say whether the first spell must also have a single target, or how often you can dual cast.
    ruling: Only the second spell needs a single target. You can dual cast once a turn.
    why: The restriction is stated for the dual cast, and dual means two.
    at_table: no
  - source: A dual cast comes after a spell has been cast. The source does not say whether a failed attempt counts.
    ruling: You can dual cast only if your first spell reached its CAST DC.
    why: A spell that fails has not been cast.
    at_table: no
