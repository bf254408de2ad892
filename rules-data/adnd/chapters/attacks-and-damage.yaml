name: Attacks and damage
position: 3
summary: Unarmed strikes, real and temporary damage, and weapons that you wear.
text: |
  ## Attack modes

  Fist, foot, knee, elbow and forehead all have the same chance to hit and do the same damage, so describe each blow as
  you please. With two [[primary-attack|primary attacks]] and an [[off-hand-attack]], you might throw three punches in
  one round, and two knees and a backfist in the next.

  ![[roll:strike]]

  ![[attack-modifiers]]

  ![[target-modifiers]]

  ## Real and temporary damage

  An unarmed blow does two kinds of damage, and your rank decides how you may split it.

  ![[damage-shares]]

  Both kinds come off hit points. At the end of each round, 1 point of [[temporary-damage]] comes back. [[real-damage|Real damage]]
  heals 1 point for each day of rest, or 3 for a day in bed. At 0 hit points or fewer you fall unconscious, and stay so
  for 2d6 turns of ten minutes even as points come back. At −10 you are dead.

  ## Worn weapons

  A knuckle duster, a spiked boot or a magical gauntlet changes only the blows that you strike with it. Those use its
  damage dice and add its magic bonus to hit and damage. Your rank and Strength bonuses still count, and all the damage
  is real. You are armed for that blow, so [[atemi]] and a grand master's double dice don't apply.

  A weapon lists two sets of dice, such as 1d4/1d3. The second is for Large and bigger foes.

  | A specialist strikes with | To hit | Damage, before Strength | Real |
  |---|---|---|---|
  | Any bare limb | {+@ranks.specialization.to_hit} | {@ranks.specialization.dice}/{@ranks.specialization.dice} + {@ranks.specialization.damage} | {@ranks.specialization.least_real} to {@ranks.specialization.most_real}% |
  | A knuckle duster | {+@ranks.specialization.to_hit} | 1d4/1d3 + {@ranks.specialization.damage} | All |
  | Spiked boots +3 | +{@ranks.specialization.to_hit + 3} | 1d6/1d6 + {@ranks.specialization.damage + 3} | All |

  ## Armed against unarmed

  Whoever attacks an unarmed opponent with a weapon adds {@strike.hit-or-miss.armed-against-unarmed.add} to hit and
  {@strike.blow.armed-against-unarmed.add} to damage, whatever the opponent's rank.

  ![[weapon-attack]]

  ![[missile-attack]]

  ## Optional: the Strength cap

  {'This book limits' if strength_cap else 'Some groups limit'} the Strength bonus to damage to the most that the
  weapon's dice can roll. A dagger (1d4/1d3) then allows +4, or +3 against a Large foe. A bare hand allows +4, and 1
  more for each [[atemi]].
rulings:
  - source: The source doesn't say whether a worn weapon makes you armed, and gives a share of real damage only for the knuckle duster.
    ruling: A blow with any worn weapon is an armed attack, and all its damage is real.
    why: Boots and gauntlets are treated like the knuckle duster in every other way.
    at_table: no
