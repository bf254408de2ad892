name: Kick
pose: thrust-kick
kind: basic
free: yes
summary: The plain kick that everyone knows.
stats: {difficulty: Very Easy, damage: +1D (on Strength)}
tags: [move/kick, kind/strike]
text: |
  Everyone can kick, and it never counts among the techniques you have learned. A Very Easy attack has a
  [[term:difficulty]] of {base_difficulty}. If the foe parries or dodges, their total replaces that, even when it is
  lower. A hit rolls damage for a [[wound-levels|wound level]].

  The extra damage die comes from [[martial-arts]]. With only brawling, or no skill at all, you deal your Strength
  alone, unless you have a natural weapon such as talons.
main: [martial_arts, foe_parry, foe_strength]
steps:
  - use: basic-attack
