# Percentile roll-under, with talents that are bought in ranks and nested either/or prerequisites.
name: The Iron Ring
short_name: Iron Ring
position: 3
accent: "#4d5d53"
noun: talent
summary: Prizefighting by the numbers. Roll a d100 at or under your chance, and buy talents rank by rank.
credit: Written for Fightbook as an example.

kinds: {training: Training, blow: Blows}
stats:
  points: {label: Points, help: The price of one rank.}
  chance: {label: Chance, help: Added to your Boxing.}
  damage: {label: Damage, type: dice}
learning: {cost: stats.points, unit: point, units: points}
odds_columns:
  - {label: Lands}
  - {label: Clean hit, outcomes: [clean-hit]}

inputs:
  skill: {label: Boxing, called: your Boxing, default: 45, min: 1, max: 100, whose: you, main: yes}
  might: {label: Might, called: your Might, default: 10, min: 3, max: 18, whose: you}
  guard: {label: Guard, called: your Guard, default: 10, min: 0, max: 100, whose: you}
  foe_guard:
    label: Foe's Guard
    called: the foe's Guard
    default: 10
    min: 0
    max: 100
    whose: foe
    main: yes
    foe_stat: guard
    fill: foe.guard
  # "known" fills these in from the ranks that a character holds.
  footwork: {label: Ranks of Footwork, called: your ranks of Footwork, min: 0, max: 3, whose: you, known: footwork}
  heavy_hands:
    label: Ranks of Heavy Hands
    called: your ranks of Heavy Hands
    min: 0
    max: 3
    whose: you
    known: heavy-hands

condition:
  damage_taken: {label: Damage taken, min: 0, shown: "{you.damage_taken} of {2 * you.might} damage"}
  opening: {label: Free blow at, type: fighter}
  missed_by: {label: Just missed by, type: fighter, shown: no}

fight:
  out: you.damage_taken >= 2 * you.might
  counter: opening
  forbids:
    - {id: straight-only, when: role == 'counter', reason: The free blow is a Straight.}
  order: {roll: first-blow, value: speed}
  actions:
    corner: {label: A minute in the corner, rest: yes, effects: [{effect: you.damage_taken, add: -(you.might / 2)}]}

outcomes:
  stumble: {label: Stumble, success: no, text: The foe gets a free Straight., effects: [{effect: foe.opening, to: you}]}
  miss: {label: Miss, success: no, effects: [{effect: foe.missed_by, to: you, turns: 1}]}
  hit: {label: Hit, success: yes, effects: [{effect: foe.damage_taken, add: damage}]}
  clean-hit: {label: Clean hit, success: yes, effects: [{effect: foe.damage_taken, add: 2 * damage}]}

steps:
  - let: form
    worked: Form # Handouts print this, so it leaves out the foe.
    called: your form
    be: skill
    modifiers:
      - {add: stats.chance, for: Talent}
      - {add: 5 * footwork, for: Footwork}
  - {let: chance, called: your chance, be: form - foe_guard}
  - {roll: attack, dice: 1d100}
  - {outcome: stumble, when: attack == 100}
  - {outcome: miss, when: attack > chance, if_reads: the attack is over your chance}
  - {table: place, from: hit-locations}
  - roll: damage
    worked: Damage
    dice: stats.damage
    modifiers: [{add: heavy_hands, for: Heavy Hands}]
  - outcome: clean-hit
    when: attack <= chance / 10
    if_reads: the attack is at or under a tenth of your chance
    say: "The foe takes {damage * 2} damage."
    show: [place]
  - {outcome: hit, say: "The foe takes {damage} damage.", show: [place]}
