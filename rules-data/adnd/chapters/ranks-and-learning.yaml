name: Ranks and learning
position: 2
summary: What each rank of martial arts gives, and how you acquire skills.
text: |
  Martial arts come in two parts. Your rank sets how well you fight unarmed, and skills add special techniques.
  Without at least Proficiency you can use neither. Unlike a weapon, martial arts have no familiarity.

  ## The ranks

  ![[ranks]]

  **Proficiency.** You make all your usual melee attacks unarmed, including those that a fighter gains with levels. You
  can add an [[off-hand-attack]] at the normal two-weapon penalties of -2 and -4. Attacking an armed foe gives it an
  [[attack-of-opportunity]]. A quarter of your damage is [[real-damage]] and the rest is [[temporary-damage]].

  **Expertise.** Armed foes no longer get that attack of opportunity. You gain one extra attack every second round, and
  can make up to half your damage real. Anyone may take this rank, but a fighter does better with Specialization.

  **Specialization.** You gain all that Expertise gives, and +1 to hit and +2 damage. Only fighters may specialize,
  unless your group uses an optional rule that says otherwise.

  **Mastery.** Your bonuses rise to +3 to hit and +3 damage, and up to three quarters of your damage can be real. You
  can make attacks of opportunity against unarmed foes.

  **High Mastery.** You score a [[critical-hit]] from a natural 16. Subtract 3 from your [[initiative]], down to a
  minimum of 1. All of your damage can be real.

  **Grand Mastery.** You gain one more attack every round, and your unarmed strikes roll double damage dice. All of your
  damage can be temporary.

  ## Acquiring skills

  Each rank that you reach, starting with Proficiency, brings three free [[slot|slots]]. Each slot buys one skill. You can
  buy as many more as you like for 1 [[character-point]] each.

  Either way, you must already have the skill's rank and its prerequisites. A skill marked Expertise is open at
  Specialization too. [[atemi]] can be bought five times, [[evade]] and [[iron-skin]] twice, and any other skill once.

  For example, a new martial artist spends her three slots on [[basic-parry]], [[basic-lock]] and [[atemi]]. When she
  specializes, she takes [[sticking-touch]], [[pain-touch]] and a second Atemi, then pays a character point for [[evade]].
rulings:
  - source: The source doesn't say how Expertise and Specialization relate.
    ruling: They are alternatives, and either one brings three slots. Only Specialization leads on to Mastery, so a grand master has had 15 free slots.
    why: They share their benefits and open the same skills.
  - source: Expertise and Specialization give half an attack a round.
    ruling: You make one extra attack every second round.
    why: The base game counts half attacks this way.
