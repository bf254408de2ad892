# A pool of d10s that counts successes, with botches. It also has weapons, resistances, a reaction and a monster.
name: Lantern Street
position: 1
accent: "#b3541e"
summary: Back-alley fights with a pool of d10s. Every 7 or more is a success, and a 1 can ruin you.
credit: Written for Fightbook as an example.

kinds: {attack: Attacks, trick: Tricks, beast: Beasts}
stats:
  xp: {label: XP}
  pool: {label: Dice, help: Added to your pool.}
  harm: {label: Harm, help: What a hit does before extra successes.}
  deals: {label: Kind of harm, from: kinds-of-harm, help: A foe who resists this takes half the harm.}
learning: {cost: stats.xp, unit: XP}
odds_columns:
  - {label: Works}
  - {label: Botches, outcomes: [botch]}
inputs:
  body: {label: Body, called: your Body, default: 2, min: 1, max: 10, whose: you, main: yes}
  fighting: {label: Fighting, called: your Fighting, default: 2, min: 0, max: 10, whose: you, main: yes}
  guard: {label: Guard, called: your Guard, default: 1, min: 1, max: 10, whose: you}
  attacks: {label: Attacks a turn, default: 1, min: 1, max: 4, whose: you}
  weapons: {label: Weapons carried, type: several, from: weapons, whose: you}
  resists: {label: Resists, type: several, from: kinds-of-harm, whose: you}
  weapon: {label: Weapon, called: your weapon, from: you.weapons, default: bare-hands, fill: you.in_hand}
  foe_resists:
    label: Foe resists
    called: the kinds that the foe resists
    type: several
    from: kinds-of-harm
    whose: foe
    foe_stat: resists
    fill: foe.resists
  foe_guard:
    label: Foe's Guard
    called: the foe's Guard
    default: 1
    min: 1
    max: 10
    whose: foe
    main: yes
    foe_stat: guard
    fill: 1 if foe.sprawled or foe.outflanked else foe.guard

condition:
  health: {label: Health, default_from: you.body + 4, min: 0, max: you.body + 4, shown_when: yes}
  wind: {label: Wind, default_from: you.fighting, min: 0}
  in_hand: {label: In hand, from: you.weapons, default: bare-hands}
  attacks_left: {label: Attacks left, default_from: you.attacks, min: 0, per_round: yes, shown: no}
  sprawled: {label: Sprawled, type: yes-no}
  outflanked: {label: Outflanked, type: yes-no}

fight:
  out: you.health == 0
  goes_on: you.attacks_left > 0
  costs:
    - {spend: attacks_left, unit: attack(s), when: role == 'action'}
  forbids:
    - {id: down, when: "you.sprawled and role in ['action', 'reaction']", reason: You are sprawled.}
  turn_start:
    - {effect: you.outflanked, to: no}
  actions:
    get-up: {label: Get up, role: action, exempt: [down], when: you.sprawled, effects: [{effect: you.sprawled, to: no}]}
    sleep:
      label: Sleep it off
      rest: yes
      effects: [{effect: you.health, add: 4}, {effect: you.wind, to: you.fighting}]

outcomes:
  botch: {label: Botch, success: no, text: "You end up [[sprawled]].", effects: [{effect: you.sprawled, to: yes}]}
  miss: {label: Miss, success: no}
  hit: {label: Hit, success: yes, text: The foe loses Health equal to the harm., effects: [{effect: foe.health, add: -harm}]}

steps:
  - use: pool
  - use: hurt
