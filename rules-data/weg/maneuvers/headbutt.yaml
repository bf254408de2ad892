name: Headbutt
pose: head-butt
kind: strike
summary: A blow that works even when you are held or bound.
aliases: [Head butt]
stats: {difficulty: Easy, damage: +1D (on Strength), effect: Works while held, reaction: yes}
tags: [move/headbutt]
text: |
  You strike with your head, which you can do even while [[held]], pinned or tied up. If your attack lands, roll damage
  for a [[wound-levels|wound level]].

  As a [[term:reaction]], you roll it just before the foe's attack. If it lands you earn a [[term:counterattack]], but their
  attack still comes unless you wound them or knock them out.
role: action
exempt: [held]
reaction:
  when: foe.may_counter != you
  first: {sets: {as_reaction: yes, foe_parry: none}}
steps:
  - {use: react, when: stats.reaction and as_reaction}
  - use: technique
  - {use: strength-damage, with: {foe_spent: parry_spent}}
  - use: counter-if-reaction
    with:
      asks: ask_follow_up and wound < 'incapacitated'
      defense: none if foe_parry == none else parry + parry_bonus
      spent: damage_spent
      foe_spent: parry_spent + resist_spent
  - {outcome_of: wound, reads: no}
