name: Critical hits and failures
position: 6
summary: What a natural 20 and a natural 1 do.
text: |
  ## Critical hits

  A [[natural-roll|natural]] 20 on a strike finds a gap in the foe's guard.

  - The foe cannot [[dodge]], [[parry]] or [[simo-strike]], however high their bonus.
  - The damage is doubled. If 1d8+1 comes to 6, you deal 12.
  - You gain 1 [[sp]].

  With the warrior ability [[sever]], a natural 19 does all of this too. While you use Sever you can only attack, with no other
  special ability or skill.

  ## Skills and spells

  A natural 20 on a skill or a cast always earns 1 SP. It is a critical only if your total also reaches the [[dc]]. With skill 6,
  a 20 is a critical against DC 26 and a failure against DC 27.

  A critical skill check does the job superbly. A critical spell deals double damage, and nothing else about it is doubled.

  ## Critical failures

  A natural 1 on a strike, parry, dodge, cast or skill fails, whatever your bonus. Something drastic happens to you or to someone
  near you, and the [[dm]] decides what. You may spend 1 SP to roll again, so keep a few in hand.

  ![[mishaps]]
rulings:
  - source: It does not say whether a critical hit doubles bonuses to damage, or what a natural 20 does on a defense.
    ruling: Double the whole total. A 20 on a dodge, parry or Simo-Strike is an ordinary roll.
    why: The source doubles the result and not the dice, and gives criticals only to strikes, skills and spells.
  - source: For a critical on a skill, the rule says that your bonus must reach the DC. Its example compares 20 plus the bonus.
    ruling: Follow the example, for spells as well.
    why: It is the only reading that the example's numbers fit.
  - source: Sever is said to reduce the range for criticals, and to forbid special abilities although it is one.
    ruling: It widens the range to 19 and 20, forbids all other abilities, and earns the SP on a 19 too.
    why: All of the rules for critical hits are said to apply on a 19.
  - source: A natural 1 is not said to fail, and rerolling with SP has no price.
    ruling: It always fails. A reroll costs 1 SP.
    why: Every listed mishap is a failure, and SP are earned one at a time.
