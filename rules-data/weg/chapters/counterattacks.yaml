name: Counterattacks
position: 4
summary: Stop a melee attack with a reaction, and strike back for free.
text: |
  Counterattacks happen in any fight at melee range: untrained, brawling, martial arts, with tools or weapons, or in a
  close-range [[fighting-style]].

  1. The foe makes a melee attack on you.
  2. You answer with a [[term:reaction]], which takes an [[action]] that you have available this round. It can be a dodge,
     a parry, a block or any other reaction that the GM accepts, including [[flip]], [[headbutt]] and [[reversal]].
     It has to succeed, unless its own rules make a [[special-exception]].
  3. You may at once make one attack on that foe, with any technique or weapon. It is a [[free-attack]], so you need not have set a die aside for it.
  4. The foe may parry, dodge or block it, but only with an action that they kept for defense this round. A parry total
     that they have already rolled still stands.

  Hit or miss, play then moves on to the next character. **Nobody can ever counter a counterattack.**

  Only a reaction earns one. Passive protection, such as armor or concealment, does not.

  ![[parry-or-dodge]]

  ![[counterattack]]
rulings:
  - source: The second step can be read as saying that the defense always succeeds.
    ruling: You roll the reaction, and only a success earns the counterattack.
    why: Otherwise no melee attack could ever land.
    at_table: no
  - source: Flip, Headbutt and Reversal are listed with counterattacks, though none of them stops a blow.
    ruling: Flip, Headbutt and Reversal each earn a counterattack when they work as a reaction.
    why: All three can be used as reactions, and the counterattack rule names them.
    at_table: no
  - source: Flip, Headbutt and Reversal may be used as reactions. Nothing says when they are rolled.
    ruling: They are rolled before the attack that they answer, or straight after a grab that takes hold. The foe cannot parry them, and they cannot answer a counterattack.
    why: A foe in the middle of an attack is in no position to parry, and only a defense may meet a counterattack.
  - source: A reaction that works earns a counterattack, and a parry's total stands for the round.
    ruling: Every attack that your standing total stops earns you a counterattack, as long as you can act.
    why: The same reaction has worked again.
