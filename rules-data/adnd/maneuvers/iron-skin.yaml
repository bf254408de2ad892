name: Iron Skin
pose: iron-body
kind: defense
summary: A hardened body is its own armor.
stats: {rank: mastery, uses: Nothing, effect: "Natural AC 9, or 8 if bought twice"}
max_times: 2
offered: no
text: |
  Long conditioning has toughened your skin and muscle. Your natural [[armor-class]] is 9 instead of 10. Buy the skill
  a second time to make it 8, which is the limit.

  Dexterity and [[evade]] improve it further. Worn armor replaces it.
rulings:
  - source: The source doesn't say what Iron Skin combines with.
    ruling: Iron Skin adds to Evade but not to armor.
    why: A natural Armor Class takes the place of the base of 10, just as armor does.
    at_table: no
inputs:
  iron_skin: {default: 1}
main: [ac, foe_thac0, iron_skin]
steps:
  - {use: foe-attack}
examples:
  - text: With no armor and Iron Skin bought twice, you have AC 8. A foe with THAC0 17 misses on an 8.
    set: {ac: 10, iron_skin: 2, foe_thac0: 17}
    dice: [8]
    outcome: foe-misses
    values: {defense: 8}
