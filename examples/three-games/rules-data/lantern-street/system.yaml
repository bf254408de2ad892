# A pool of d10s that counts successes, with botches.
name: Lantern Street
position: 1
accent: "#b3541e"
summary: Back-alley fights with a pool of d10s. Every 7 or more is a success, and a 1 can ruin you.
credit: Written for Fightbook as an example.

kinds: {attack: Attacks, trick: Tricks}
stats:
  xp: {label: XP}
  pool: {label: Dice, help: Added to your pool.}
  harm: {label: Harm, help: What a hit does before extra successes.}
learning: {cost: stats.xp, unit: XP}
odds_columns:
  - {label: Works}
  - {label: Botches, outcomes: [botch]}
inputs:
  body: {label: Body, called: your Body, default: 2, min: 1, max: 10, whose: you, main: yes}
  fighting: {label: Fighting, called: your Fighting, default: 2, min: 0, max: 10, whose: you, main: yes}
  guard: {label: Guard, called: your Guard, default: 1, min: 1, max: 10, whose: you}
  foe_guard:
    label: Foe's Guard
    called: the foe's Guard
    default: 1
    min: 1
    max: 10
    whose: foe
    main: yes
    fill: 1 if foe.sprawled or foe.outflanked else foe.guard

condition:
  health: {label: Health, default_from: you.body + 4, min: 0, shown_when: yes}
  sprawled: {label: Sprawled, type: yes-no}
  outflanked: {label: Outflanked, type: yes-no}

fight:
  out: you.health == 0
  turn_start:
    - {effect: you.outflanked, to: no}
  actions:
    get-up: {label: Get up, when: you.sprawled, effects: [{effect: you.sprawled, to: no}]}
    sleep: {label: Sleep it off, rest: yes, effects: [{effect: you.health, to: you.body + 4}]}

outcomes:
  botch: {label: Botch, success: no, text: "You end up [[sprawled]].", effects: [{effect: you.sprawled, to: yes}]}
  miss: {label: Miss, success: no}
  hit: {label: Hit, success: yes, text: The foe loses Health equal to the harm., effects: [{effect: foe.health, add: -harm}]}

steps:
  - use: pool
  - {let: harm, be: stats.harm + successes - foe_guard}
  - {outcome: hit, show: [harm]}
