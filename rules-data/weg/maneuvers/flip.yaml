name: Flip
pose: flip
kind: grappling
summary: Throw a foe who has grabbed you from behind.
stats: {difficulty: Moderate, damage: 3D (flat), effect: Foe falls, reaction: yes}
tags: [move/throw]
text: |
  Use this on a foe who has grappled you from behind. If your attack lands, you pitch them over you. They fall
  [[prone]], and you roll damage for a [[wound-levels|wound level]] without adding your Strength.

  A Flip that lands ends the hold. You can make it as a [[term:reaction]], either the moment a grab takes hold or when
  your holder attacks you. It then stops that attack before it is rolled, and earns you a [[term:counterattack]].
offered: you.held_by == foe
role: action
exempt: [held]
reaction:
  when: (you.held_by == foe or attack.grab) and foe.may_counter != you
  first: {when: you.held_by == foe, sets: {as_reaction: yes, foe_parry: none}, stops: yes}
  then: {when: you.held_by == foe and attack.grab, sets: {as_reaction: yes, foe_parry: none}}
steps:
  - {use: react, when: stats.reaction and as_reaction}
  - use: throw
  - {id: hold-broken, effect: you.held_by, to: nobody, when: you.held_by == foe}
  - use: counter-if-reaction
    with:
      asks: ask_follow_up and wound < 'incapacitated'
      defense: none if foe_parry == none else parry + parry_bonus
      spent: damage_spent
      foe_spent: parry_spent + resist_spent
  - {outcome_of: wound, reads: no}
rulings:
  - source: The source does not say how long the foe stays down.
    ruling: A thrown foe gets up for nothing next round, or sooner as one more action.
    why: Instant Knockdown works that way, and no other technique says how a fallen foe stands.
    at_table: no
  - source: The source does not say what becomes of the foe's hold.
    ruling: A Flip that works ends the foe's hold.
    why: The foe has been hurled away.
    at_table: no
  - source: Flip needs a grapple from behind, but nothing says which way a fighter faces.
    ruling: You can Flip whoever holds you, unless the GM rules that they have you from the front.
    why: The game keeps no track of facing, so only the GM can tell.
