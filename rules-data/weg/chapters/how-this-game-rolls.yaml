name: How this game rolls
position: 1
diagram: turn
summary: Die codes, difficulties, reactions and wounds in Star Wars D6.
text: |
  ## Dice and difficulty

  Every skill and attribute is a [[die-code]]. For 4D+2, add up four six-sided dice and add 2. If you lack a skill, roll
  the attribute above it: Strength for brawling, Dexterity for parries and dodges. You succeed when your total equals or
  beats the [[term:difficulty]]. In an [[opposed-roll]] the higher total wins, and a tie goes to {ties}. In a hold, the
  holder is the attacker.

  ![[difficulties]]

  {'This book does without the [[wild-die]].' if wild_die == 'off' else 'One die of each roll, damage included, is the
  [[wild-die]]. When it shows 6, keep the 6, throw it again and add, as often as it shows 6.'}
  {'When its first throw is a 1, remove it along with your highest other die.' if wild_die == 'cancel'
  else 'When its first throw is a 1, add it like any other die. The GM may then bring a complication into the story,
  whether or not you succeed.' if wild_die == 'add' else ''}

  ![[skill-roll]]

  ## Rounds and actions

  Each round begins with a roll for initiative, which decides the order of the sides. Everyone takes their first
  [[action]], then everyone takes their second, and so on. Each action after the first puts all of them at
  {@roll-modifiers.several-actions.add.1}, so with three you roll each at
  {2 * @roll-modifiers.several-actions.add.1}. Pips are never lost this way.

  Say how many actions you will take before you roll the first. Count picking up a weapon, getting up in the round that you
  fell, and any action that you keep for defense. After that, only a [[term:reaction]] can add to the count.

  ![[initiative]]

  ![[roll-modifiers]]

  A [[force-point]], declared before you roll, doubles your skills and attributes for one round. You can spend only one in
  a round, and no [[character-point|Character Points]] alongside it.

  Spend a [[character-point]] after you have seen the dice. Each adds one die, which is thrown again and added on a 6, and you
  can see it before you spend the next. A parry, a dodge or a roll to resist damage takes up to
  {@resist.foe-points.with.most}. A martial arts roll takes none, and any other roll of a skill, an attribute or damage
  takes up to {@skill-roll.character-points.with.most.2}.

  ## Attack and defense

  An unarmed attack has a difficulty of {base_difficulty}. The target may answer with a [[term:reaction]]: brawling
  parry when unarmed, melee parry with a weapon in hand, or dodge, which is also the defense against ranged attacks.
  They choose before the attack is rolled, and may always just take the blow. A reaction uses the action that they kept
  for defense. If they kept none it is one more action, which costs a die from this roll and their others to come.
  In a stat block, such a reaction already has that die off.

  The reaction's total replaces the difficulty of all such attacks for the rest of the round, even if it is lower. An
  attack must {to_win('attacker').verb} it. A fighter who is [[held]], unconscious, freshly [[wounded]] or caught
  unaware cannot parry or dodge.

  - When you attack with a weapon, you gain {@weapon-attack.weapon-against-bare-hands.add} against an unarmed parry.
  - When you parry with a weapon, you gain {@parry-or-dodge.reaction.weapon-against-bare-hands.add} against an unarmed
    attacker.

  ![[weapon-attack]]

  ![[full-reaction]]

  ## Damage

  Roll the damage. The target resists with Strength plus armor, and the difference gives the result.

  ![[wound-levels]]

  ![[damage-roll]]

  A character with as many [[stunned|stuns]] as whole dice of Strength passes out for 2D minutes. A wound costs the rest of
  the round, but the fighter is back in the next. Wounds pile up, and one who is [[incapacitated]] or knocked out has lost.

  ![[repeated-wounds]]

  ![[survival-roll]]

  [[example-fight]] shows these rules at work.
rulings:
  - source: The base game leaves a 1 on the wild die to the GM.
    ruling: >-
      {'Add a 1 on the wild die like any other, and leave room for a complication. A group may prefer the canceling wild
      die, whose 1 is removed along with the highest other die, or none.' if wild_die == 'add' else 'On a 1, the wild
      die always cancels your highest other die.' if wild_die == 'cancel' else 'No die is wild.'}
      {'' if wild_die == 'off' else 'A lone die that cancels leaves just the pips.'}
    why: Odds need one way for the whole game. Adding it is the default, as that changes no number and the GM can still decide.
    at_table: no
  - source: The base game does not say what happens when penalties leave less than one die.
    ruling: If penalties leave you less than one die, you cannot attempt the action, even if pips remain.
    why: There is nothing left to roll.
  - source: Groups differ on whether three pips make a die when codes are added or doubled.
    ruling: Pips become dice only when you improve a skill. Doubling 4D+2 gives 8D+4.
    why: Nothing has to be converted in the middle of a fight.
    at_table: no
  - source: Groups differ on whether stuns and wounds weaken damage that comes from Strength.
    ruling: Stuns and wounds take no dice from your damage.
    why: Stuns and wounds leave the roll to resist damage alone, and both rolls should be treated alike.
    at_table: no
  - source: The base game does not say who spends Character Points first when both sides have them.
    ruling: When both sides have Character Points, the attacker or the captive spends first, and the other side then answers.
    why: Nobody needs to spend until they know what they have to beat. This book's odds assume that points go to rescue a roll that is within reach, and none to damage.
  - source: A target may react to an attack, or not. The winner of initiative may go first or last.
    ruling: Unless they say otherwise, a target who can react does so, and the side that wins initiative goes first.
    why: The odds have to assume something, and those are the usual choices.
    at_table: no
  - source: A reaction's total stands for the round. The base game does not say whether it can change for a later attack.
    ruling: A parry or dodge total stands as it was first rolled, with any weapon bonus. No Character Points can be added to it later.
    why: It is one roll, and one number is all that the table has to remember.
  - source: The base game does not say what a prone fighter can do.
    ruling: While prone you cannot make a Flying Kick, a Spinning Kick or a Shoulder Throw, or start a hold. Your other rolls are unchanged.
    why: Those moves need your feet under you, and the game gives no penalty for fighting from the floor.
  - source: Two wounds can leave a weak fighter with no dice, yet still in the fight.
    ruling: A fighter who is wounded twice and has no die left to attack with gives up.
    why: Two such fighters could otherwise never finish.
  - source: A reaction may use up one of the actions that you declared.
    ruling: A reaction uses up only an action that you kept for defense. Any other reaction is one more action.
    why: Everyone at the table then knows how many turns each fighter has.
    at_table: no
