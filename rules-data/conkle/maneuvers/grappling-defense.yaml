name: Grappling Defense
pose: grappling-defense
aliases: [Grappling Defence]
kind: grab
summary: Fend off a grab, or break a hold with {@while-held.grappling-defense.add}.
stats: {xp: 2, initiative: +4D, move: 0 m (fixed)}
requires: [{stat: brawl, at_least: 4D}]
tags: [move/hold-escape]
text: |
  Declare it, and roll Brawl when a foe grabs at you: your total replaces the difficulty of grabs this turn. You cannot
  [[abort]] to it. In a [[sustained-hold]] you add {@hold-bonuses.grappling-defense.bonus} to every Strength roll to break free, whether you
  declared it or not.
reaction:
  when: attack.grab and you.guard == 'nothing' and not you.pinned
  effects: [{effect: you.guard, to: grabs, rounds: 1}]
forbids: [{when: you.struggled and you.held_by == foe, reason: "A hold has one contest a turn, and you have lost this turn's."}]
inputs:
  held: {label: You are already held, called: you are already held, opposite: you are not held yet, type: yes-no, fill: you.held_by == foe}
outcomes:
  defended: {label: You fend off the grab}
  struck: {label: The foe grabs you, short: Grabbed}
main: [brawl, foe_attack, held]
steps:
  - use: declare
  - id: while-held
    when: held
    steps:
      - id: escape
        use: escape
        with: {extra: [{add: "look_up('hold-bonuses', 'grappling-defense', 'bonus')", for: Grappling Defense}], trained: no}
      - {id: second-try, use: escape, as: second, when: knows_disengage, with: {trained: yes, spent: escape_cp_points}}
      - {outcome: still-held, reads: no}
  - id: while-free
    when: not held
    steps:
      - {use: defense-roll, with: {pool: brawl}}
      - {use: guard, with: {against: "'grabs'"}}
      - outcome: defended
        when: defense_cp_margin >= to_win('defender')
        reads: The grab fails if you {@when.verb} their total.
  - use: own-maka-wara
  - {id: grabbed, effect: you.held_by, to: foe}
  - {outcome: struck, reads: no}
