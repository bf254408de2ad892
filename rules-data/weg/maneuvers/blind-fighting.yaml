name: Blind-fighting
pose: blind-fighting
kind: defense
summary: Find the foe by sound and smell.
aliases: [Blind fighting, Blindfighting]
stats: {difficulty: Very Difficult, effect: Ignore blindness, reaction: yes}
text: |
  You locate a foe within striking distance by hearing or smell. If your roll reaches the [[term:difficulty]], you
  still cannot see, but blindness does not hinder you against them for this round.

  You can use it as a [[term:reaction]]. It stops no attack, so it earns no [[term:counterattack]].
role: action
reaction: {first: {sets: {as_reaction: yes}}}
outcomes:
  failed: {label: You cannot place the foe, text: The action is spent and blindness hinders you as usual.}
  sensed:
    label: You sense the foe
    short: Sensed
    success: yes
    text: Ignore the effects of blindness for this round.
    effects: [{effect: you.sensing, to: yes, rounds: 1}]
steps:
  - {use: react, when: stats.reaction and as_reaction}
  - use: unopposed
  - {outcome: sensed, reads: Otherwise you ignore the effects of blindness for this round.}
rulings:
  - source: Blind-fighting has no duration, and is a reaction that defends against nothing.
    ruling: Blind-fighting lasts one round and earns no counterattack.
    why: Each technique is one action in one round, and a counterattack rewards a defense.
    at_table: no
