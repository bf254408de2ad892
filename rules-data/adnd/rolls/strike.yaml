name: Strike
summary: A punch, kick, knee, elbow or head butt.
aliases: [Unarmed attack, Martial arts attack, Punch, Kick]
tags: [move/punch, move/kick]
offered: not (you.armed and you.untrained) or you.held_by != nobody
text: |
  Roll 1d20, add your rank and Strength bonuses, and reach your [[thac0]] minus the foe's [[armor-class]]. The
  [[attack-modifiers]] and [[target-modifiers]] apply.

  A hit does {@ranks.proficiency.dice} damage to a foe of any size, or {@ranks.grand-mastery.dice} at Grand Mastery. Add
  your rank, Strength and [[atemi]] bonuses, for at least 1 in all. Part is [[real-damage]] and the rest is
  [[temporary-damage]]. A hit can also {'' if criticals == 'off' else 'be a [[critical-hit]] or '}cause a [[knockdown]].
rulings:
  - source: High Mastery scores critical hits from 16, without saying whether modifiers count.
    ruling: >-
      {'No roll of the die makes a critical hit.' if criticals == 'off' else 'For a critical hit at High Mastery, the
      die itself must show {@ranks.high-mastery.critical} or more.'} {'The attack must also hit by
      {@strike.is-critical.be.1} or more.' if criticals == 'margin' else ''}
    why: That is how Combat & Tactics treats high mastery.
    at_table: no
  - source: Criticals are left to the base game, which has more than one system.
    ruling: >-
      A critical hit rolls one more damage die, even for a grand master. Groups that use injury charts treat the blow as
      a small bludgeoning weapon.
    why: In the base game two doublings make a triple, and bonuses are added only once.
    at_table: no
  - source: The knockdown die is 1d6, and the rest is left to the base game.
    ruling: The knockdown die must reach the number for the foe's size, so 1d6 fells only Tiny and Small foes.
    why: Those are the numbers in Combat & Tactics. Flying Kick and throws bring down larger foes.
    at_table: no
main: [thac0, rank, foe_ac]
steps:
  - {use: strike}
examples:
  - text: A specialist with THAC0 15 and Strength 17 needs a 7 against AC 6. She rolls an 11, and does 3 + 2 + 1 damage.
    set: {thac0: 15, rank: specialization, strength: 17, foe_ac: 6}
    dice: [11, 3]
    outcome: hit
    values: {damage: 6, real: 1, temporary: 5}
  - text: Her next blow, at a Small goblin, is a natural 19. She rolls the damage die twice, the knockdown die shows a 5, and the goblin fails its save.
    set: {thac0: 15, rank: specialization, strength: 17, foe_ac: 6, foe_size: small, foe_save: 16}
    dice: [19, 2, 4, 5, 10]
    outcome: critical-knockdown
    values: {damage: 9}
