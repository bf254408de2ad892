name: Shield Bash
pose: shield-bash
kind: offensive
free: yes
summary: Hit the foe in the face with your shield to stun them.
stats: {used: turn, rolls: strike, save: con, dc: 10 (+ shield skill), damage: (shield + NDAM), effect: Foe is stunned}
tags: [move/stunning-blow]
text: |
  Roll to [[striking|strike]] with any shield but an [[aegis]] or a Tower. A hit deals the shield's damage plus your [[ndam]], and
  the foe must [[save]] or be [[stunned]] for 1 round. Your shield fighting skill adds to the DC. A foe who parries takes half
  damage and needs no save.
inputs:
  off_hand: {fixed: no}
  disarmed: {fixed: no}
offered: you.shield_ac > 0
exempt: [no-weapon]
main: [shield_bonus, foe_defense, foe_bonus]
outcomes:
  saved: {label: "Hit, but the foe is not stunned", short: Hit only}
steps:
  - {use: strike, with: {bonus: shield_bonus}}
  - use: damage-roll
    with:
      weapon: shield_damage
      extra:
        - {add: ndam, for: NDAM (M), reads: "Add your [[ndam]]."}
  - use: deal-damage
  - {use: stunning-blow, with: {skill: shield_skill}}
examples:
  - text: You drive your shield at a raider with a 17, past his dodge of 8, for 5 damage. His save of 10 misses DC 13, and he reels, stunned.
    set: {shield_bonus: 3, shield_skill: 3, shield_damage: 1d4, ndam: 2, foe_defense: dodge, foe_bonus: 2, foe_con_save: 2}
    dice: [14, 6, 3, 8]
    outcome: stunned
    values: {dealt: 5, dc: 13}
rulings:
  - source: The stun lasts for 1 round after the strike, but a round has no fixed start.
    ruling: The stun of a Shield Bash or a Slam Attack lasts until the end of the foe's next turn.
    why: It then covers exactly one of their turns, wherever they stand in the order.
