name: Eight guidelines
position: 3
summary: Description, surroundings, points and actions in a martial arts fight.
text: |
  A fight at arm's length is dangerous. Armor helps only so much, concealment helps less, and each side is looking for an
  edge before the other finds one.

  ## 1. Describe it well

  The GM may quietly reward a quick description that is clever, funny or right for the mood. Say only "I disarm him," and you
  face an ordinary Moderate roll and the foe's full parry or dodge. Say that you whip a wet bar towel around his blaster and
  wring it out in his face, and the GM might drop the number to 11, the bottom of Moderate, and penalize his dodge as well.

  ## 2. Use the situation

  A surprised foe may pick the wrong [[term:reaction]], or have no time for one. A technique that suits the place works
  better: try [[foot-sweep]] or [[instant-knockdown]] where the floor is slippery or littered.

  ## 3. Injuries tell

  A hurt fighter rolls fewer dice, and a [[stunned]] one can soon be [[incapacitated]]. Protect your friends and keep the
  other side reeling.

  ## 4. No Character Points

  You can never spend a [[character-point]] to add dice to a martial arts roll.

  ## 5. Force Points work

  A [[force-point]] boosts every roll that you make in one round, martial arts included.

  ## 6. So does the dark side

  A [[dark-side-point]] can boost any martial arts roll. Think what that means for [[instant-wound]].

  ## 7. Anyone can try anything

  Not knowing a technique denies you its rules, not the move. Describe a leap off the bar without knowing [[flying-kick]]
  and you still roll your attack. It usually counts as a [[punch]] or [[kick]], with none of the technique's extra damage or effect.

  ## 8. A technique is an action

  Each roll to use a technique is an [[action]] and counts toward the die that you lose for each extra action. That holds
  even for [[multiple-strikes]] and [[instant-stand]].
rulings:
  - source: Force Points and Dark Side Points increase your dice for a combat phase. No amount is given, and a phase is not defined.
    ruling: A Force Point or a call on the dark side doubles your skills and attributes for a round. A technique's own damage dice, flat or added, stay as they are, and so does the number of stuns that knocks you out.
    why: That is how a Force Point works in the base game, where a weapon's dice are not doubled.
  - source: A good description boosts the martial arts roll.
    ruling: A bonus for a good description goes to that technique alone, not the contest of Strength or the counterattack that follows.
    why: Those are other rolls, which the GM can reward separately.
  - source: Dark Side Points can increase dice. The source does not say when one is gained.
    ruling: A character who doubles their dice with no Force Point left has called on the dark side, and gains one.
    why: Nothing else could have doubled them.
    at_table: no
