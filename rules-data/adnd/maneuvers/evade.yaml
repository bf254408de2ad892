name: Evade
pose: lean-away
kind: defense
summary: A better Armor Class while you travel light.
stats: {rank: proficiency, uses: Nothing, effect: AC 1 better each time bought}
max_times: 2
tags: [move/dodge]
offered: no
text: |
  While you are unarmed and unencumbered, your [[armor-class]] is 1 better. Buy the skill a second time to make it
  2 better, which is the limit.
rulings:
  - source: The source doesn't say whether Evade works in armor.
    ruling: Evade works in armor, as long as the armor doesn't encumber you.
    why: The skill names only those two conditions.
inputs:
  evade: {default: 1}
main: [ac, foe_thac0, evade]
steps:
  - {use: foe-attack}
examples:
  - text: Evade bought twice turns AC 8 into AC 6. A foe with THAC0 17 now needs an 11, and its 10 misses.
    set: {ac: 8, evade: 2, foe_thac0: 17}
    dice: [10]
    outcome: foe-misses
    values: {defense: 6}
