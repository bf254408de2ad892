name: Slam Attack
pose: slam
kind: offensive
free: yes
summary: Club the foe with a two-handed sword to stun them.
aliases: [Slam]
stats: {used: turn, rolls: strike, save: str, dc: 10 (+ weapon skill), damage: (half weapon), effect: Foe is stunned}
tags: [move/stunning-blow]
text: |
  Roll to [[striking|strike]] with a two-handed sword; no other weapon will do. A hit deals half its damage, rounded down, and
  the foe must [[save]] or be [[stunned]] for 1 round. Your skill with two-handed swords adds to the DC. A foe who parries halves
  the damage again and needs no save.
inputs:
  off_hand: {fixed: no}
  weapon_damage: {help: That of your two-handed sword.}
outcomes:
  saved: {label: "Hit, but the foe is not stunned", short: Hit only}
offered: you.two_handed_sword
steps:
  - use: strike
  - use: damage-roll
  - {let: halved, label: Halved, be: damage / 2, reads: "The slam deals {@be.1.share} of that, rounding down."}
  - {use: deal-damage, with: {amount: halved}}
  - use: stunning-blow
examples:
  - text: You club an unwary guard with the flat of your sword, and 9 damage is halved to 4. His save of 14 just reaches the DC, so he shakes it off.
    set: {attack_bonus: 4, weapon_damage: 2d6, foe_defense: nothing, foe_str_save: 2}
    dice: [10, 4, 5, 12]
    outcome: saved
    values: {dealt: 4, dc: 14}
rulings:
  - source: The slam is said to be much like Shield Bash, but no effect is stated.
    ruling: A foe who fails the save is stunned for 1 round.
    why: That is what Shield Bash does.
    at_table: no
  - source: The source does not say whether a critical hit doubles the damage before or after the slam halves it.
    ruling: On a critical slam, halve the damage first, rounding down, and then double it. A roll of 9 deals 8.
    why: The halved figure is this move's damage, and a critical hit doubles a move's damage.
