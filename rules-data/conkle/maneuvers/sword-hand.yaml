name: Sword Hand
pose: sword-hand
aliases: [Karate Chop, Knife Hand]
kind: punch
summary: A lethal chop that armor does not stop.
stats: {xp: 4, initiative: -1D, attack: +1D, damage: +2D, move: -2 m}
requires: [{stat: brawl, at_least: 5D}]
tags: [killing-damage, ignores-armor]
text: |
  You chop with the edge of your hand. It always does [[killing-damage]], and the foe gets no armor dice against
  it. A foe with [[maka-wara]] still harms you in return.
steps:
  - {use: strike, with: {on_hit: [{id: killing-damage, note: "It does [[killing-damage]], and armor does not count.", reads: no}]}}
rulings:
  - source: The table says that it does killing damage. The description says that it ignores armor but not Maka Wara.
    ruling: Sword Hand both does killing damage and ignores armor. A foe's Maka Wara still hurts you.
    why: Maka Wara gives no protection, so its damage is all that there is not to ignore.
    at_table: no
