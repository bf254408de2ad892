name: Pommel Blow
kind: offensive
free: yes
stats: {used: turn, rolls: strike, effect: Foe is stunned}
text: The blunt end, to the temple.
offered: not you.disarmed and you.sp_left > 0
steps:
  - {use: strike, with: {extra: [{add: -2, for: Pommel}]}}
  - {outcome: parried, when: is_parried}
  - {use: damage-roll, with: {weapon: 1d4}}
  - {effect: foe.damage_taken, add: damage}
  - {effect: foe.stunned, to: yes, turns: 1, when: is_critical}
  - {effect: you.sp_left, add: -1}
  - {outcome: hit}
