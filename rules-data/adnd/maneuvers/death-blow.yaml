name: Death Blow
pose: death-blow
kind: strike
summary: Give up one attack to make the next a critical hit.
stats: {rank: high-mastery, uses: 2 primary attacks, damage: +0, effect: Any hit is critical}
requires: [{maneuver: atemi, times: 3}, crushing-blow]
text: |
  You need two [[primary-attack|primary attacks]] left this round. Give up the first to gather your strength, and
  [[roll:strike]] with the second. If it hits, it is a [[critical-hit]] whatever the die shows, under whichever
  critical rules your group uses. It has no other damage bonus.

  An [[off-hand-attack]] can't stand in for either of the two. Make it after the blow.
inputs:
  atemi: {default: 3}
main: [thac0, rank, foe_ac]
steps:
  - {use: strike, with: {always_critical: yes}}
examples:
  - text: A high master barely hits with a 6, yet rolls the damage die twice, for 2 + 4 + 3 for rank + 3 for Atemi.
    set: {thac0: 15, rank: high-mastery, atemi: 3, foe_ac: 6}
    dice: [6, 2, 4]
    outcome: critical
    values: {damage: 12}
