name: Headbutt
kind: strike
summary: A blow that works even when you are held or bound.
aliases: [Head butt]
stats: {difficulty: Easy, damage: +1D (on Strength), effect: Works while held, reaction: yes}
tags: [move/headbutt]
text: |
  You strike with your head, which you can do even while [[held]], pinned or tied up. If your roll reaches both the
  [[term:difficulty]] and the foe's parry or dodge, roll damage for a [[wound-levels|wound level]].

  Used as a [[term:reaction]], a Headbutt that lands earns a [[term:counterattack]].
steps:
  - use: technique
  - use: strength-damage
  - use: counter-if-reaction
  - {outcome_of: wound, reads: no}
