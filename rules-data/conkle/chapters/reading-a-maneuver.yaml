name: Reading a maneuver
position: 5
summary: What each number in an entry means.
text: |
  | Heading | Meaning |
  |---|---|
  | Needs | The dice that you need in each skill or attribute, and the maneuvers that you must know. All of them apply. |
  | XP | Its price in [[character-point|Character Points]]. |
  | Initiative | Added to your Dexterity to give your [[initiative]]. With the higher one you may [[interrupt]]. |
  | Attack | Added to your Brawl roll to hit. |
  | Damage | Added to your Strength for the damage roll, and for nothing else. |
  | Move | With a sign, meters added to your Move while you use the maneuver. A fixed distance is all that you may move. |
  | Willpower | The [[willpower|Willpower]] that each use costs. |

  A maneuver's special effects are in its text, and its tags name the common ones, such as [[aerial]], [[crouching]],
  [[knockdown]], [[knockback]], [[sustained-hold]] and [[killing-damage]].

  Under Attack or Damage, +0 means that you roll with no modifier, and a dash that there is no such roll. Where an entry
  gives two values, as in "+2D, then +1D", the first is for the first turn and the second for as long as you keep it up.
rulings:
  - source: Most advanced maneuvers give Initiative, Attack and Damage as bare numbers, such as +2.
    ruling: Initiative, Attack and Damage are always in dice, never pips.
    why: The basic maneuvers use dice. As pips, the attacks that you pay for would do less than a free Heavy Kick.
    at_table: no
  - source: The Move of the punches has no unit, and only they have odd values.
    ruling: Every Move is in meters, the punches' included.
    why: The column is defined in meters, although these figures may have been meant as steps of 2 m.
    at_table: no
  - source: Move is defined as a modifier, but some values have no sign.
    ruling: A Move without a sign is a fixed distance, and a fixed 0 m means no movement.
    why: Evasion's description confirms this for its 4 m.
    at_table: no
  - source: Attack and Damage use both 0 and +0, and the Attack column is never defined.
    ruling: Attack modifies the roll to hit. An Attack or Damage of +0 is an unmodified roll, and a dash is no roll.
    why: The plain 0 appears on maneuvers that strike no blow.
    at_table: no
  - source: Paired values such as +2/+1 are not explained.
    ruling: Of two values for one stat, the first is for the first turn and the second for later turns.
    why: They appear only on maneuvers that can be kept up.
    at_table: no
  - source: Some effects are in a maneuver's description but missing from its Special column.
    ruling: A maneuver has every effect that its text or its tags give it.
    why: The descriptions and the column never contradict each other.
    at_table: no
