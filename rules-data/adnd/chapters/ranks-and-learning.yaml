name: Ranks and learning
position: 2
summary: What each rank of martial arts gives, and how you acquire skills.
text: |
  Martial arts come in two parts. Your rank sets how well you fight unarmed, and skills add special techniques.
  Without at least Proficiency you can use neither. Unlike a weapon, martial arts have no familiarity.

  ## The ranks

  Find the column for your rank. The paragraphs after the table say what each rank adds to the one before.

  ![[ranks]]

  **Proficiency.** You make all your usual [[the-round|melee attacks]] unarmed, including those that a fighter gains with levels. You
  can add an [[off-hand-attack]] at the normal two-weapon penalties of
  {-@attack-modifiers.primary-attack-in-two-weapon-fighting.add.2} and {-@attack-modifiers.off-hand-attack.add.2}.
  Attacking an armed foe gives it an [[attack-of-opportunity]]. Of your damage, {@ranks.proficiency.least_real}% is
  [[real-damage]] and the rest is [[temporary-damage]].

  **Expertise.** Armed foes no longer get that attack of opportunity. You gain one extra attack every second round, and
  can make up to {@ranks.expertise.most_real}% of your damage real. Anyone may take this rank, but a fighter does better
  with Specialization.

  **Specialization.** You gain all that Expertise gives, and {+@ranks.specialization.to_hit} to hit and
  {+@ranks.specialization.damage} damage. Only fighters may specialize, unless your group uses an optional rule that
  says otherwise.

  **Mastery.** Your bonuses rise to {+@ranks.mastery.to_hit} to hit and {+@ranks.mastery.damage} damage, and up to
  {@ranks.mastery.most_real}% of your damage can be real. You can make attacks of opportunity against unarmed foes.

  **High Mastery.** Subtract {-@ranks.high-mastery.initiative} from your [[initiative]], down to a minimum of 1. Up to
  {@ranks.high-mastery.most_real}% of your damage can be real. {'' if criticals == 'off' else 'You score a
  [[critical-hit]] from a natural {@ranks.high-mastery.critical}.'}

  **Grand Mastery.** You gain one more attack every round, and your unarmed strikes roll {@ranks.grand-mastery.dice} for
  damage. Up to {100 - @ranks.grand-mastery.least_real}% of it can be temporary.

  ## Acquiring skills

  Each rank that you reach, starting with Proficiency, brings three free [[slot|slots]]. Each slot buys one skill. You can
  buy as many more as you like for 1 [[character-point]] each.

  Either way, you must already have the skill's rank and its prerequisites. A skill marked Expertise is open at
  Specialization too. [[atemi]] can be bought {@atemi.max_times.1.times}, [[evade]] {@evade.max_times.1.times},
  [[iron-skin]] {@iron-skin.max_times.1.times}, and any other skill once.

  For example, a new martial artist spends her three slots on [[basic-parry]], [[basic-lock]] and [[atemi]]. When she
  specializes, she takes [[sticking-touch]], [[pain-touch]] and a second Atemi, then pays a character point for [[evade]].
rulings:
  - source: The source doesn't say how Expertise and Specialization relate.
    ruling: >-
      Expertise and Specialization are alternatives, and either one brings three slots. Only Specialization leads on to
      Mastery, so a grand master has had 15 free slots.
    why: They share their benefits and open the same skills.
  - source: Expertise and Specialization give half an attack a round.
    ruling: Half an extra attack means one extra attack every second round.
    why: The base game counts half attacks this way.
    at_table: no
