name: Spinning Kick
pose: spinning-kick
kind: strike
summary: A powerful kick that leaves you open if it misses.
aliases: [Spin kick]
stats: {difficulty: Moderate, damage: +2D (on Strength), effect: Off balance on a miss}
tags: [off-balance, move/spinning-kick]
text: |
  You turn full circle to put more force in a kick. Your roll must **exceed** the [[term:difficulty]] and
  {to_win('attacker').verb} the foe's parry or dodge. If it does, roll damage for a
  [[wound-levels|wound level]].

  If you only equal the difficulty, or fall short of it, you miss and are [[off-balance]]: the foe may make one
  [[free-attack]] at once.
steps:
  - use: strike
rulings:
  - source: The source adds 1D to damage, without saying to what.
    ruling: Spinning Kick adds its die to a trained kick, and the listed damage counts both.
    why: On bare Strength it would be no better than the kick that every martial artist has.
    at_table: no
  - source: The source does not say whether a failed kick still does ordinary damage.
    ruling: A failed kick does no damage at all, not even that of a plain kick.
    why: Any other roll that fails its difficulty does nothing.
    at_table: no
