name: Called shots
position: 5
summary: Disable the legs, an arm or the head instead of dealing damage.
text: |
  To cripple a foe and not kill them, announce a [[term:called-shot]] before you roll to strike, and take its penalty. Left and
  right arms are equally hard to hit.

  Roll damage as usual, with any critical hit, parry, [[def]] and [[ac]]. The foe loses no hit points. Instead, the part is
  disabled for 1 minute for every full 10 points, so 9 points do nothing and 27 last 2 minutes.

  ![[called-shot-targets]]

  Round down. With a disabled arm, a bonus of +7 becomes +3, while a penalty stays as it is. With disabled legs, [[spd]] 45
  becomes 11, which is 10 feet on a grid.

  ![[called-shot]]
rulings:
  - source: It does not say whether the damage is counted before or after a parry and armor.
    ruling: Count it after them. Less than 10 has no effect.
    why: Damage is rolled as normal, and normal damage is reduced by both.
  - source: A disabled arm or head brings a "half penalty".
    ruling: Halve your positive bonuses, rounding down.
    why: The source's example turns +5 into +2.
  - source: It does not say whether one arm or both are disabled, or who chooses among blind, deaf and mute.
    ruling: One arm is disabled. The DM chooses the effect on the head.
    why: You aim at one arm, and the DM decides other open results.
