name: Full defense
summary: Give up the round for a better Armor Class.
# On one's own turn it is the action of the same name.
exempt: [attack, defending]
costs: [{spend: attacks_left, unit: attack(s), amount: "max(1, you.attacks_left)"}]
forbids: [{when: you.has_attacked and not you.defending, reason: "It takes the whole round, and you have spent an attack."}]
reaction:
  when: not you.defending
  sets: {foe_blocks: no}
  effects: [{effect: you.defending, to: yes, rounds: 1}]
text: |
  If you do nothing but defend for a round, your [[armor-class]] is better by half your level, rounded down. A warrior's
  is better by {-@warrior.add} more, and [[basic-parry]] improves it by another {-@basic-parry.add}.
rulings:
  - source: The source mentions a round of nothing but defense, without saying when you choose it.
    ruling: >-
      You can choose full defense on your turn, or earlier as a foe attacks, if you have not yet spent an attack. You can't
      block as well.
    why: Otherwise it would be worthless to whoever loses the initiative.
inputs:
  ac_change: {fill: 0}  # this roll adds the bonus itself
main: [ac, level, foe_thac0]
steps:
  - {id: defending, effect: you.defending, to: yes, rounds: 1}
  - use: foe-attack
    with:
      on_ac:
        - {add: -(level / 2), for: Full defense, reads: "−1 for every {@add.1} full levels"}
        - {add: -1, for: Warrior, when: warrior}
        - {add: -2, for: Basic Parry, when: basic_parry}
examples:
  - text: A 5th-level warrior with Basic Parry goes from AC 8 to AC 3, and a 13 misses him.
    set: {ac: 8, level: 5, warrior: yes, basic_parry: yes, foe_thac0: 17}
    dice: [13]
    outcome: foe-misses
    values: {defense: 3}
