name: The round
position: 2
summary: How many attacks you have, what you can spend them on, and when a fighter is beaten.
aliases: [Attacks per round, Your turn]
text: |
  Each round, everyone rolls [[initiative]] and then takes one turn, lowest result first. On your turn you make your
  attacks one after another, each at any foe in reach. You can also spend them on blocks, before your turn or after it.
  Any that are left when the round ends are lost.

  ## How many attacks

  You have one [[primary-attack]] a round, or more as a warrior of high level. A monster has the number in its entry.

  ![[warrior-attacks]]

  While you are unarmed, your [[ranks|rank]] adds to that: {@ranks.expertise.extra_in_two_rounds} attack in every two
  rounds from Expertise or Specialization on, and {@ranks.grand-mastery.extra_in_two_rounds} at Grand Mastery. Share the total
  between the two rounds. An attack that is left over falls in the second round, the fourth and so on. So a 4th-level specialist has
  one attack, then two, then one again, and from 7th level she has two in every round.

  Before your first attack or block of a round, you can add an [[off-hand-attack]]. It comes last, at
  {-@attack-modifiers.off-hand-attack.add.2}, and all the others take
  {-@attack-modifiers.primary-attack-in-two-weapon-fighting.add.2}. [[speed]] and [[back-attack]] add one more each.

  ## Spending them

  One attack pays for a [[roll:strike]], a [[term:block]], a try to [[escape-lock|escape a lock]], or getting up from
  [[prone]]. A skill takes what is listed under Uses. [[term:full-defense|Full defense]] takes the whole round.

  When you are attacked, say before the foe rolls whether you block. If you don't, your Armor Class meets the blow at no
  cost. Resisting a throw or a lock is free too.

  ## Attacks of opportunity

  At Proficiency, your bare-handed attack on an armed foe gives it a free blow with its weapon. From Expertise on it
  doesn't. From Mastery on, you get such a blow yourself when an unarmed foe drops its guard, as the GM judges.

  ## Winning

  A fighter who is unconscious, dead or [[pinned]] is defeated. One who is [[stunned]] or [[paralyzed]] only loses turns.
rulings:
  - source: The source gives a novice's armed foe an attack of opportunity, and leaves the rest to the base game.
    ruling: >-
      An attack of opportunity comes right after the attack that provokes it, if its maker can still strike. Nobody makes
      more than one a round.
    why: Each attack is then settled before the next begins.
  - source: The source allows two-weapon fighting, without saying when you choose it or when the extra attack comes.
    ruling: Choose the off-hand attack before you spend any attack in the round, and make it last.
    why: Its penalty falls on all your attacks, so you can't wait to see how they go.
    at_table: no
  - source: The source doesn't say when a fight is won.
    ruling: A side has lost when all its fighters are unconscious, dead or pinned. A pinned fighter who is released fights on.
    why: Those are the states that a fighter can't leave alone, while a stun or a paralysis soon wears off.
    at_table: no
  - source: Throws and locks are opposed rolls, with no word on a foe who can't move.
    ruling: >-
      A stunned, paralyzed, unconscious or pinned foe doesn't roll against a throw or a lock, and has no save against
      landing prone. You must still hit.
    why: The foe's roll is an attack roll, which it can't make.
