name: Called shots
position: 5
summary: Disable the legs, an arm or the head instead of dealing damage.
text: |
  To cripple a foe and not kill them, announce a [[term:called-shot]] before you roll to strike, and take its penalty. Left and
  right arms are equally hard to hit.

  ## Disabled parts

  Roll damage as usual, with any critical hit, [[def]] and [[ac]]. The foe loses no hit points. Instead, the part is
  disabled for 1 minute for every full {@weapon-strike.minutes.be.2} points, so {@weapon-strike.minutes.be.2 - 1} points
  do nothing and {2 * @weapon-strike.minutes.be.2} last 2 minutes. A parried shot disables nothing, but it wears down
  the foe's armor as any parried strike does.

  ![[called-shot-targets]]

  Round down. With a disabled arm, a bonus of +7 becomes +3, while a penalty stays as it is. With disabled legs, [[spd]] 45
  becomes 11, which is 10 feet on a grid.

  ![[called-shot]]
rulings:
  - source: The source does not say whether the damage is counted before or after a parry and armor.
    ruling: >-
      Count a called shot's damage after DEF and AC. Less than {@weapon-strike.minutes.be.2} has no effect, and nor has
      a parried shot.
    why: Damage is rolled as normal, but only a successful attack disables, and a parried strike has not hit.
    at_table: no
  - source: A disabled arm or head brings a "half penalty".
    ruling: A disabled arm or head halves your positive bonuses, rounding down.
    why: The source's example turns +5 into +2.
    at_table: no
  - source: The source does not say whether one arm or both are disabled, or who chooses among blind, deaf and mute.
    ruling: A shot disables one arm, not both. The DM chooses whether a disabled head leaves you blind, deaf or mute.
    why: You aim at one arm, and the DM decides other open results.
    at_table: no
  - source: The source does not say which rolls a disabled head hampers, or what counts as a special ability.
    ruling: A disabled head halves your bonus on every d20, saves included. You lose Sever and your levels in the stances, but can still take a stance.
    why: Only the arm's penalty is limited to certain tasks, and anyone can take a stance without the ability.
  - source: The source does not say what a second shot at a disabled part does.
    ruling: If a disabled part is disabled again, the longer time stands.
    why: Each shot gives its own duration, and both run at once.
  - source: The source does not say whether the half penalty reaches beyond the bonus on your sheet.
    ruling: A disabled arm or head does not halve what a stance or a move adds, your damage, or the save DCs that you set.
    why: The source's example halves only a character's own bonus to a roll.
