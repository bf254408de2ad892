# 2d6 plus a stat, with three tiers of outcome and advantage.
name: Tall Tales
position: 2
accent: "#1f6f8b"
noun: move
summary: Saloon brawls as they are told afterwards. Roll 2d6 and a stat, and most wins come at a price.
credit: Written for Fightbook as an example.

kinds: {brawling: Brawling, bluffing: Bluffing}
stats:
  stat: {label: Roll with, type: choice, options: {grit: Grit, wits: Wits}}
learning: {cost: 1, unit: advance, units: advances}
odds_columns:
  - {label: 7 or more}
  - {label: 10 or more, outcomes: [triumph]}

inputs:
  grit: {label: Grit, called: your Grit, default: 1, min: -3, max: 4, whose: you, main: yes}
  wits: {label: Wits, called: your Wits, default: 0, min: -3, max: 4, whose: you, main: yes}
  edge:
    label: Edge
    called: your edge
    options: {even: Even, advantage: Advantage, disadvantage: Disadvantage}
    main: yes
    by_hand: no
    fill: you.next_move

condition:
  bruises: {label: Bruises, min: 0}
  next_move:
    label: Next move
    options: {even: Even, advantage: Advantage, disadvantage: Disadvantage}
    shown: "{you.next_move} on the next move"
  out_cold: {label: Out cold, type: yes-no}

fight:
  out: you.out_cold
  consequences:
    - {effect: you.out_cold, to: yes, when: you.bruises >= 3}
  actions:
    morning:
      label: The morning after
      rest: yes
      effects: [{effect: you.bruises, to: 0}, {effect: you.out_cold, to: no}, {effect: you.next_move, to: even}]

# These ids are the rows of the table "tiers". Each move adds its own text.
outcomes:
  trouble: {label: Trouble, success: no}
  bargain: {label: "It works, at a price", short: At a price, success: yes}
  triumph: {label: Triumph, success: yes}

steps:
  - roll: total
    worked: Roll
    dice: 2d6 if edge == 'even' else 3d6
    keep_highest: 2 if edge == 'advantage' else 0
    keep_lowest: 2 if edge == 'disadvantage' else 0
    modifiers:
      - {add: grit, for: Grit, when: stats.stat == 'grit'}
      - {add: wits, for: Wits, when: stats.stat == 'wits'}
  - {effect: you.next_move, to: even}
  - {table: tier, from: tiers, at: total, called: the outcome}
  - {outcome_of: tier, reads: no}
