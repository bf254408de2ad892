name: Critical hits and failures
position: 6
summary: What a natural {critical_from}{'' if critical_from == 20 else ' or more'} and a natural 1 do.
text: |
  ## Critical hits

  A [[natural-roll|natural roll]] of {critical_from}{'' if critical_from == 20 else ' or more'} on a strike finds a gap in the
  foe's guard.

  - The foe cannot [[dodge]], [[parry]] or [[simo-strike]], however high their bonus.
  - The damage is doubled. If 1d8+1 comes to 6, you deal 12.
  - You gain 1 [[sp]].

  With the warrior ability [[sever]], a natural {max(2, critical_from - 1)} does all of this too. While you use Sever
  you can only attack, with no other special ability or skill. Your levels in Offensive Stance and your Two Weapon
  Fighting do not count.

  ## Skills and spells

  A natural {critical_from}{'' if critical_from == 20 else ' or more'} on a skill or a cast always earns 1 SP. It is a
  critical only if your total also reaches the [[dc]]. With skill 6, a 20 is a critical against DC 26 and a failure
  against DC 27.

  A critical skill check does the job superbly. A critical spell deals double damage, and nothing else about it is doubled.

  ## Critical failures

  A natural 1 on a strike, parry, dodge, cast or skill fails, whatever your bonus. Something drastic happens to you or to someone
  near you, and the [[dm]] decides what.

  ![[mishaps]]

  When a weapon slips, or a [[disarm]] knocks it away, roll for its direction.

  ![[scatter]]

  ## Rolling again

  When you have seen your d20 for a strike, parry, dodge, cast or skill, you may spend 1 [[sp]] to roll it again, once. The new
  roll stands, even if it is worse. Decide on a strike before the foe rolls to defend. It is your only escape from a natural 1, so
  keep a few SP in hand.
rulings:
  - source: The source does not say whether a critical hit doubles bonuses to damage, or what a natural 20 does on a defense.
    ruling: A critical hit doubles all of the damage, bonuses included. A dodge, parry or Simo-Strike is never a critical success.
    why: The source doubles the result and not the dice, and gives criticals only to strikes, skills and spells.
  - source: For a critical on a skill, the rule says that your bonus must reach the DC. Its example compares 20 plus the bonus.
    ruling: >-
      A natural {critical_from}{'' if critical_from == 20 else ' or more'} on a skill or a cast is a critical if the die
      plus your bonus reaches the DC.
    why: It is the only reading that the example's numbers fit.
    at_table: no
  - source: Sever is said to reduce the range for criticals, and to forbid special abilities although it is one.
    ruling: Sever makes a natural {max(2, critical_from - 1)} a critical hit, which earns the SP too. It forbids all other abilities.
    why: All of the rules for critical hits are said to apply on a 19.
    at_table: no
  - source: A natural 1 is not said to fail, and rerolling with SP has no price.
    ruling: A natural 1 always fails. A reroll costs 1 SP.
    why: Every listed mishap is a failure, and SP are earned one at a time.
    at_table: no
  - source: SP are said to reroll a roll, but not which rolls, when, or how often.
    ruling: SP can reroll a strike, parry, dodge, cast or skill, once, straight after the throw.
    why: Rerolls are mentioned only as the cure for critical failures, and those are the rolls that can have one.
    at_table: no
  - source: Sever forbids every skill, though a strike itself rests on skill with the weapon.
    ruling: With Sever you keep your Attack Bonus, and the skill that sets a move's save DC. An off-hand strike is untrained.
    why: You can still attack, and those are part of the attack.
