name: How this game rolls
position: 1
summary: A d20 and a bonus, against the foe's roll or a DC.
text: |
  Every roll is a d20 plus a bonus, and high is good. The game is built on choices: you have many moves besides a plain strike,
  and you pick how to meet each blow.

  | Roll | Add | It succeeds if |
  |---|---|---|
  | [[striking\|Strike]] | Your [[attack-bonus]] | The defender does not {to_win('defender').verb} it |
  | [[dodge]] | Your AGI [[skill-bonus]] | It {to_win('defender').verbs} the strike |
  | [[parry]] or [[simo-strike]] | Your Attack Bonus | It {to_win('defender').verbs} the strike |
  | [[save\|Save]] | The attribute's Skill bonus | It reaches the [[dc]] |
  | Skill or cast | Your skill or casting bonus | It reaches the DC |
  | [[term:extra-attack\|Extra attack]] | Your AGI Skill bonus | It beats the DC |

  A [[natural-roll|natural roll]] of {critical_from}{'' if critical_from == 20 else ' or more'} can be a
  [[criticals|critical hit]], and a natural 1 a critical failure. [[example-fight]] shows it all in play.

  ![[skill-check]]

  ## Damage

  Roll the weapon's dice and add any bonus. Double that for a [[critical-hit]], or halve it for a parry, rounding down. Then
  subtract the target's [[def]] and [[ac]]. What is left, if anything, comes off their hit points (HP). With none left, they
  are out of the fight, and a blow that takes more than they have kills them.

  ## What you bring

  These are only the combat rules. Your bonuses, weapon dice, armor and spells come from your character sheet in the full game,
  which also covers healing. You can cast only if your sheet gives you a spell.
rulings:
  - source: Defenses and extra attacks must beat their number, and skills may meet it. Saves do not say.
    ruling: A save succeeds if it meets the DC.
    why: Like a skill, it is a check against a DC.
    at_table: no
  - source: The rules speak of an Attack Bonus, a weapon modifier and a weapon skill without defining them.
    ruling: Your Attack Bonus is added to rolls, and your weapon skill sets save DCs. If your sheet has only one, it serves for both.
    why: That works whether your sheet has one number or two.
  - source: DEF and AC are never defined.
    ruling: DEF and AC are both subtracted from damage, down to 0. Neither is a number to hit.
    why: That is how the rule for parrying uses them.
    at_table: no
  - source: An example kills a foe with more damage than they have HP. Nothing is said of exactly 0.
    ruling: At exactly 0 HP you are out of the fight, but alive. Any more damage kills you.
    why: The example shows death only for damage beyond a fighter's hit points.
    at_table: no
