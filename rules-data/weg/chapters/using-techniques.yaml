name: Using techniques
position: 2
summary: Declare a technique, roll once, and apply its damage or effect.
text: |
  [[martial-arts|Martial arts]] is a specialization of brawling. It adds a die to your unarmed damage, and as it improves
  it [[learning-techniques|teaches you techniques]]. Do not combine these rules with another martial arts system for D6.

  ## Punch and Kick

  Every character has [[punch]] and [[kick]]. They are left out whenever you count the techniques that you know or could
  learn. With brawling, or with bare Strength standing in for it, they deal your Strength in damage. With martial arts
  they add their Damage to it. Natural weapons such as claws and horns have their own damage.

  ## Declare, then roll

  1. **Name the technique before you roll.** You cannot see the dice first and then choose.
  2. Roll martial arts once.
  3. Compare the total with the technique's [[term:difficulty]]. Equaling it is enough, except for [[flying-kick]] and
     [[spinning-kick]], which must exceed it.
  4. If the foe parries or dodges, the same total must also {to_win('attacker').verb} theirs. If it
     does not, they earn a [[term:counterattack]], even when you also fell short of the difficulty.
  5. Apply the result. A technique with a Damage entry rolls for a [[wound-levels|wound level]]. Any other has only its effect.

  Flat damage ignores your Strength, even if a punch would hurt more.

  ## Holds

  A hold gained with [[hold-grapple]] or [[reversal]] lasts until the captive
  {to_win('defender').verbs} your Strength roll. There is one such contest in a round, starting
  with the round of the grab, and whichever of you calls for it spends their action. An unconscious captive does not struggle.

  A captive cannot parry, dodge or attack, except with [[headbutt]], [[flip]] or [[reversal]]. The hold also ends if the
  holder is wounded, knocked out or knocked down, or if the captive is thrown.

  ![[keep-a-hold]]

  ![[break-free]]
rulings:
  - source: Several techniques need both a successful attack and a skill roll that meets the difficulty.
    ruling: A technique is one roll, compared with both its difficulty and the foe's parry or dodge.
    why: The source's own example of Disarm rolls once.
    at_table: no
  - source: Only six techniques say that they can be parried or dodged.
    ruling: Any attack on a foe who is aware of you can be parried or dodged.
    why: The base game allows a reaction to every attack that you see coming.
    at_table: no
  - source: The throws and the second of Multiple Strikes deal 3D, which is less than most fighters' punch.
    ruling: Throws and the second of Multiple Strikes deal their flat dice, with no Strength added.
    why: The techniques that use Strength say so.
    at_table: no
  - source: Techniques that disarm, trip, knock down, stun, wound or numb do not mention damage.
    ruling: A technique that lists no damage has its effect and deals none.
    why: Every technique that deals damage says so.
    at_table: no
  - source: Multiple Strikes and a failed Flying or Spinning Kick each allow an attack with no multiple action penalty.
    ruling: A free attack adds no penalty. The one for the attacker's other actions still applies to it.
    why: Every roll in a round is made at the same penalty, and a counterattack is free in the same way.
  - source: A captive is immobile. Nothing more is said of them, or of a holder who is hurt.
    ruling: A captive can only struggle, or use a technique that works while held. The hold ends if the holder falls or the captive is thrown.
    why: The techniques that work while held say so, and nobody keeps a grip through a fall.
    at_table: no
  - source: Nothing says what else a holder can do.
    ruling: A holder can still attack anyone, parry and dodge. The GM may rule out a move that would mean letting go.
    why: The technique makes only its target immobile.
  - source: A hold takes a contest of Strength in every round. The source does not say whose action that is.
    ruling: Either side may spend an action on the round's one contest. If neither does, the hold stays. A Reversal is a separate roll.
    why: The captive always gets a chance to escape, but never two for the same grip.
    at_table: no
  - source: After a failed Flying or Spinning Kick, the foe may make an additional attack at some time in the round.
    ruling: The foe makes that attack at once, just as a counterattack. They get only one even if they also parried, and none if the kick was itself a counterattack.
    why: The opening lasts only while you are off balance, and nobody may counter a counterattack.
