format: 1
name: Dockside
die: 6
stats:
  speed: {label: Speed, type: dice}
resources:
  - {label: Favours, boxes: grit + 1}
  - {label: Luck, boxes: luck}
inputs:
  skill: {label: Skill, type: dice, default: 3D, whose: you}
  guard: {label: Guard, type: dice, default_from: skill, whose: you}
  body: {label: Body, default: 10, min: 1, whose: you}
  grit: {label: Grit, default: 2, min: 0, whose: you}
  luck: {label: Luck, default: 2, min: 0, whose: you}
  luck_left: {label: Luck left, default: 1, min: 0, fill: you.luck_left}
  wounds: {label: Wounds, default: 1, min: 0, max: 5, fill: you.dice_lost}
  actions: {label: Actions, default: 1, min: 1, fill: you.actions}
  foe_guard:
    label: Foe's guard
    type: dice
    default: 2D
    or_none: yes
    whose: foe
    fill: foe.guard - 1D * foe.dice_lost + (1D if foe.knows.wall else 0)
  foe_skill: {label: Foe's skill, type: dice, default: 2D, whose: foe, fill: foe.skill}
  ties: {label: Ties go to, options: [attacker, defender], whose: table, by_hand: no}
  wild_die: {label: Wild die, options: [add, cancel, "off"], default: "off", whose: table, by_hand: no}
condition:
  health: {label: Health, default_from: you.body, min: 0, shown_when: yes}
  luck_left: {label: Luck left, default_from: you.luck, min: 0}
  wound: {label: Wound, from: wounds}
  dazed: {label: Dazed, min: 0, max: 3, shown: "dazed -{you.dazed}D"}
  winded: {label: Winded, type: yes-no}
  ready: {label: Ready, type: yes-no}
  footing: {label: Footing, options: [standing, prone]}
  held_by: {label: Held by, type: fighter}
  actions: {label: Actions, default: 1, min: 1, shown: no}
  pace: {type: dice, default_from: you.skill, shown: no}
  build: {from: builds, at: you.body}
  dice_lost: {be: you.wound.dice + you.dazed}
fight:
  round: Bell
  out: you.health == 0 or you.winded
  rolls_when_out: [come-to]
  order: {roll: pace, value: pace, first: lowest, simultaneous: yes, declared: actions, declared_value: pace}
  turn_start: [{effect: you.luck_left, add: 1, when: you.ready}]
  round_end: [{effect: you.health, add: -1, when: you.wound == 'maimed'}]
  consequences:
    - {effect: you.footing, to: "'prone'", when: you.health == 0}
    - {effect: you.held_by, to: nobody, when: you.held_by.footing == 'prone'}
  actions:
    get-up: {label: Get up, when: you.footing == 'prone', effects: [{effect: you.footing, to: "'standing'"}]}
    sleep: {label: Sleep, rest: yes, effects: [{effect: you.health, to: "min(you.body, you.health + 3)"}]}
outcomes:
  miss: {label: Miss}
  hit: {label: "Hit: the foe reels", success: yes, effects: [{effect: foe.dazed, add: 1, rounds: 2}]}
  held: {label: The hold stands}
  free: {label: The hold is broken}
  done: {label: Done, success: yes}
steps:
  - use: pace
  - {roll: attack, dice: skill - 1D * wounds, wild: wild_die, if_no_dice: miss}
  - {roll: block, label: Foe's block, by: foe, dice: foe_guard, wild: wild_die}
  - choose: again
    ask: Spend a point of Luck to throw again?
    when: luck_left > 0 and attack < block
    default: block - attack <= 2
    called: you throw again
  - {reroll: attack, when: again}
  - {effect: you.luck_left, add: -1, when: again}
  - {outcome: miss, when: attack <= block if ties == 'defender' else attack < block}
  - {effect: foe.health, add: block - attack - you.build.damage}
  - {effect: foe.wound, to: "'hurt' if foe.wound == 'well' else 'maimed'", when: attack - block >= 5}
  - {outcome: hit}
