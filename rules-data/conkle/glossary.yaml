abort:
  name: abort
  aliases: [abort maneuver, reaction skill]
  text: >-
    To give up your next action for a defense that you did not declare. It costs 1 Willpower on top of that defense's own
    cost, and you cannot do it once all your actions are used.

aerial:
  name: aerial
  aliases: [airborne]
  text: In the air. Crouching attacks cannot hit you, and yours cannot hit a foe who is crouching or uses [[ground-fighting]].

brawl:
  name: Brawl
  aliases: [brawling]
  text: The skill that you roll to hit with any maneuver. If you lack it, roll your Strength.
  external: yes

character-point:
  name: Character Point
  aliases: [CP, XP]
  text: >-
    The base game's experience point. A maneuver's XP is its price in Character Points. Spent after a roll, each
    adds one die.
  external: yes

crouching:
  name: crouching
  aliases: [crouched]
  text: Low to the ground. Aerial attacks cannot hit you, and yours cannot hit an aerial foe.

die-code:
  name: die code
  aliases: [pip, pips]
  text: A number of six-sided dice and a plain bonus, called pips. For 3D+2, total three dice and add 2.

downs-aerial:
  name: downs aerial
  text: If this attack hits a foe who is [[aerial]], they suffer a [[knockdown]].

force-point:
  name: Force Point
  aliases: [FP]
  text: A point from the base game. Declared before you roll, it doubles your skills and attributes for the turn.
  external: yes

hits-crouching:
  name: hits crouching
  text: Although this attack is [[aerial]], it can hit a [[crouching]] foe. It still misses one who uses [[ground-fighting]].

hurt:
  name: hurt
  aliases: [takes damage]
  text: Stunned or worse, because the damage roll at least equaled the resistance roll.

incapacitated:
  name: incapacitated
  text: Down and unconscious for 10D minutes, and unable to act until healed.

initiative:
  name: initiative
  text: >-
    Your Dexterity plus your maneuver's Initiative, with {@initiative.several-actions.add.1} for each action after the
    first. It is compared, not rolled, and the lowest acts first.

interrupt:
  name: interrupt
  text: >-
    To take your own action in the middle of a slower fighter's, before or after they move. They then finish if they can.

killing-damage:
  name: killing damage
  aliases: [kill damage]
  text: Harm that is meant to maim or kill. It uses the usual wound levels, and the GM describes it as lethal.
  rulings:
    - source: Four maneuvers do Killing Damage, which is never defined.
      ruling: Killing damage is a description for the GM. All damage uses the same wound levels.
      why: The D6 rules have a single wound chart for blows of every kind.
      at_table: no

knockback:
  name: knockback
  aliases: [knocked back]
  text: Being driven straight away from the attacker, without falling.
  rulings:
    - source: The target of a Haymaker or Knuckle Fist needs a resisted Strength roll, against nothing stated.
      ruling: >-
        For a Haymaker's or Knuckle Fist's knockback, both fighters roll Strength. The target must roll higher to stay
        put.
      why: Knuckle Fist says that the target must win.
      at_table: no

knockdown:
  name: knockdown
  aliases: [knocked down, prone]
  text: >-
    A fall, which any hit with this tag causes. Next turn you get up as you act, with {@initiative.knockdown.add} initiative. Fight from the ground, and you have
    {@initiative.on-the-ground.add} initiative and {@damage.on-the-ground.add} damage instead.
  rulings:
    - source: A knockdown is said to cost −2D initiative in several places, but −3D initiative and damage in one.
      ruling: >-
        After a knockdown, the {@initiative.knockdown.add} initiative is for the first turn that you declare on your
        feet. The {@initiative.on-the-ground.add} is for fighting while still on the ground.
      why: Both figures then have a use, and Ground Fighting removes the worse one.
      at_table: no

misses-crouching:
  name: misses crouching
  text: This attack passes over a [[crouching]] foe.

mortally-wounded:
  name: mortally wounded
  aliases: [mortal wound]
  text: >-
    Unconscious and dying. Roll {@survival-roll.survival.dice} as each turn ends, and die if the total is below the
    number of turns spent this way. A Moderate first aid roll stops the count.

needs-fallen-foe:
  name: needs fallen foe
  text: This maneuver works only on a foe who is [[stunned]] or on the ground.

resistance:
  name: resistance
  aliases: [soak]
  text: >-
    A roll of Strength plus armor. Subtract it from the damage and read the margin on [[wound-levels]].

stunned:
  name: stunned
  aliases: [dazed]
  text: >-
    At −1D this turn and next. As many stuns as you have Strength dice knock you out for 2D minutes.

sustained-hold:
  name: sustained hold
  aliases: [hold, held]
  text: >-
    A grip that lasts. On each later turn both fighters roll Strength. The victim escapes with a total that
    {to_win('defender').verbs} the holder's; otherwise the hold takes effect again with no
    attack roll. The victim cannot leap, sprint, dodge or evade.

teaching:
  name: Teaching
  text: The skill that a teacher needs in order to pass on a maneuver.
  external: yes

wild-die:
  name: wild die
  text: >-
    {'Not used in this book, so every die is an ordinary one.' if wild_die == 'off'
    else 'One die of every pool. While it shows 6, roll it again and add.'}
    {'If it first shows 1, remove it along with the highest other die.' if wild_die == 'cancel'
    else 'If it first shows 1, the GM may add a complication.' if wild_die == 'add' else ''}

willpower:
  name: Willpower
  text: >-
    Points that pay for some maneuvers and for aborts. You start with 10, and regain one every 15 minutes.

wounded:
  name: wounded
  aliases: [wounded twice]
  text: >-
    You fall, lose the rest of the turn, and are at −1D until healed. A second wound makes that −2D, and a
    third incapacitates you.
