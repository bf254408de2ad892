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
  3. You may at once make one attack on that foe. It is a [[free-attack]], so you need not have set a die aside for it.
  4. The foe may react to it, but only with an action that they kept in reserve for defense this round.

  Hit or miss, play then moves on to the next character. **Nobody can ever counter a counterattack.**

  Only a reaction earns one. Passive protection, such as armor or concealment, does not.

  ![[parry-or-dodge]]

  ![[counterattack]]
rulings:
  - source: The second step can be read as saying that the defense always succeeds.
    ruling: You roll the reaction, and only a success earns the counterattack.
    why: Otherwise no melee attack could ever land.
  - source: Flip, Headbutt and Reversal are listed with counterattacks, though none of them stops a blow.
    ruling: Flip, Headbutt and Reversal each earn a counterattack when they work as a reaction.
    why: They are reactions, and the rule names them.
