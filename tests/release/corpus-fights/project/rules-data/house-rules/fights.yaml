house_rules:
  - change: conkle
    set:
      condition.winded: {label: Winded, type: yes-no}
      condition.stuns.label: Knocks
      fight.round: Exchange
      fight.out: you.helpless or you.reeling or you.winded
      fight.actions.breathe: {label: Catch your breath, when: you.winded, effects: [{effect: you.winded, to: no}]}
      fight.consequences.knockout.when: you.stuns > count(you.strength)
    add:
      resources: [{label: Favours, boxes: "3"}]
    reason: Our dojo counts wind.

  - change: weg
    set:
      condition.fear: {label: Fear, min: 0, max: 3}
      condition.dice_lost.be: you.stunned + (3 if you.wound >= 'wounded-twice' else 1 if you.wound == 'wounded' else 0)
      fight.order.once: yes
      resources.stuns.boxes: count(strength) + 1
    add:
      fight.round_end: [{effect: you.fear, add: -1}]
    reason: Wounds cost more, and fear fades.

  - change: adnd
    set:
      condition.dead.be: you.hit_points_left <= -you.constitution
      condition.bleeding: {label: Bleeding, min: 0}
      fight.order.first: highest
      fight.actions.get-up.label: Scramble up
    add:
      fight.round_end: [{effect: you.damage_taken, add: you.bleeding, when: you.bleeding > 0}]
    reason: High rolls should be good, and cuts should bleed.

  - change: geomancy
    set:
      condition.shaken: {label: Shaken, type: yes-no}
      fight.order.once: no
    add:
      fight.consequences: [{effect: you.shaken, to: yes, when: you.damage_taken * 2 >= you.hit_points}]
    remove: {resources: [SP]}
    reason: We roll initiative every round.

  - change: weg/outcome:miss
    add:
      effects: [{effect: you.fear, add: 1}]
    reason: A miss shakes your nerve.
