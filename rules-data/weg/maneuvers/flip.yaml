name: Flip
kind: grappling
summary: Throw a foe who has grabbed you from behind.
stats: {difficulty: Moderate, damage: 3D (flat), effect: Foe falls, reaction: yes}
tags: [move/throw]
text: |
  Use this on a foe who has grappled you from behind. If your roll reaches both the [[term:difficulty]] and their parry
  or dodge, you pitch them over you. They land [[prone]], and you roll damage for a [[wound-levels|wound level]]
  without adding your Strength.

  Used as a [[term:reaction]], a Flip that works earns a [[term:counterattack]].
steps:
  - use: throw
  - use: counter-if-reaction
  - {outcome_of: wound, reads: no}
rulings:
  - source: It does not say how long the foe stays down.
    ruling: They get up as they would after Instant Knockdown.
    why: That is the only rule given for standing up.
