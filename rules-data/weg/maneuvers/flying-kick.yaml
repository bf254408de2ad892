name: Flying Kick
pose: flying-kick
kind: strike
summary: The hardest-hitting technique, and a risky one.
aliases: [Jump kick]
stats: {difficulty: Difficult, damage: +3D (on Strength), effect: Off balance on a miss}
tags: [off-balance, move/flying-kick]
text: |
  You leap and kick with your whole weight. Your roll must **exceed** the [[term:difficulty]] and
  {to_win('attacker').verb} the foe's parry or dodge. If it does, roll damage for a
  [[wound-levels|wound level]].

  If you only equal the difficulty, or fall short of it, you miss and are [[off-balance]]: the foe may make one
  [[free-attack]] at once.
steps:
  - use: strike
examples:
  - text: Dara leaps at a guard and rolls 20. That only equals Difficult, so she sails past him and he gets a free attack.
    set: {martial_arts: 5D, foe_parry: none}
    dice: [4, 4, 5, 3, 4]
    outcome: off-balance
    values: {attack: 20}
rulings:
  - source: The source adds 2D to damage, without saying to what.
    ruling: Flying Kick adds its dice to a trained kick, and the listed damage counts them all.
    why: A technique's bonus is described as damage beyond a plain punch or kick.
    at_table: no
  - source: The source does not say whether a failed kick still does ordinary damage.
    ruling: A failed kick does no damage at all, not even that of a plain kick.
    why: Any other roll that fails its difficulty does nothing.
    at_table: no
