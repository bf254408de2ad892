difficulties:
  name: Difficulty levels
  aliases: [difficulty numbers, target numbers]
  heading: Level
  text: The GM picks a number in the range. Until they do, use the usual number.
  columns:
    span: {label: Range}
    number: {label: Usual number, type: number}
  rows:
    - {label: Very Easy, span: 1–5, number: 5}
    - {label: Easy, span: 6–10, number: 10}
    - {label: Moderate, span: 11–15, number: 15}
    - {label: Difficult, span: 16–20, number: 20}
    - {label: Very Difficult, span: 21–30, number: 25}
    - {label: Heroic, span: 31 or more, number: 31}
  rulings:
    - source: Each technique names a level but gives no number.
      ruling: A technique's level stands for the usual number in this table, unless the GM picks another from its range.
      why: A roll needs one number, and the GM can still pick another.
      at_table: no

wound-levels:
  name: Wound levels
  aliases: [damage chart, wound chart]
  by: Damage minus resistance
  diagram: track
  heading: Result
  columns: {effect: Effect}
  rows:
    - {range: -1 or less, label: Unhurt, effect: None.}
    - {range: 0-3, label: Stunned, effect: −1D for this round and the next.}
    - {range: 4-8, label: Wounded, effect: "Falls prone, loses the rest of the round, −1D until healed."}
    - {range: 9-12, label: Incapacitated, effect: "Out cold for 10D minutes, cannot act until healed."}
    - {range: 13-15, label: Mortally wounded, effect: "Unconscious, and may die at the end of any round."}
    - {range: 16+, label: Killed, effect: Dead.}

repeated-wounds:
  name: Repeated wounds
  aliases: [cumulative wounds, wound track]
  heading: Already
  text: Find the row for the character as they are, and the column for the new result. Stuns are counted separately.
  columns:
    wounded: Wounded
    incapacitated: Incapacitated
    mortally-wounded: Mortally wounded
    killed: Killed
  rows:
    - {label: Unhurt, wounded: Wounded, incapacitated: Incapacitated, mortally-wounded: Mortally wounded, killed: Killed}
    - {label: Wounded, wounded: Wounded twice, incapacitated: Incapacitated, mortally-wounded: Mortally wounded, killed: Killed}
    - {label: Wounded twice, wounded: Incapacitated, incapacitated: Incapacitated, mortally-wounded: Mortally wounded, killed: Killed}
    - {label: Incapacitated, wounded: Mortally wounded, incapacitated: Mortally wounded, mortally-wounded: Mortally wounded, killed: Killed}
    - {label: Mortally wounded, wounded: Mortally wounded, incapacitated: Killed, mortally-wounded: Killed, killed: Killed}
    - {label: Killed, wounded: Killed, incapacitated: Killed, mortally-wounded: Killed, killed: Killed}

roll-modifiers:
  name: Roll modifiers
  text: These apply to skill and attribute rolls, but never to damage or to resisting it.
  modifiers:
    - add: -1D * (actions - 1)
      for: Several actions
      shown: "{@several-actions.add.1} for each after the first"
      reads: "{@add.1} for each action after the first"
    - {add: -1D * injuries, for: Stuns and wounds, shown: "{@stuns-and-wounds.add.1} for each"}
    - {add: gm_bonus, for: GM's bonus or penalty, shown: As the GM decides}

learning-costs:
  name: The cost of all twenty techniques
  aliases: [advancement costs, character point costs]
  heading: Skill reached
  text: |
    This student has Strength 1D+1 and buys one [[pip]] between adventures. Costs are in
    [[character-point|Character Points]], and adventures are counted from martial arts 2D.
  columns:
    pips: {label: Pips, type: number}
    each: {label: Each, type: number}
    cost: {label: Cost, type: number}
    total: {label: Total, type: number, running_total_of: cost}
    techniques: {label: Techniques, type: number}
    adventures: {label: Adventures, type: number}
  rows:
    - {id: brawling, label: Brawling 1D+2, pips: 1, each: 1, cost: 1, total: 1, techniques: 0, adventures: 0}
    - {id: at-2d, label: Martial arts 2D, pips: 1, each: 1, cost: 1, total: 2, techniques: 0, adventures: 0}
    - {id: at-3d, label: 3D, pips: 3, each: 1, cost: 3, total: 5, techniques: 1, adventures: 3}
    - {id: at-5d, label: 5D, pips: 6, each: 2, cost: 12, total: 17, techniques: 3, adventures: 9}
    - {id: at-7d, label: 7D, pips: 6, each: 3, cost: 18, total: 35, techniques: 5, adventures: 15}
    - {id: at-9d, label: 9D, pips: 6, each: 4, cost: 24, total: 59, techniques: 7, adventures: 21}
    - {id: at-11d, label: 11D, pips: 6, each: 5, cost: 30, total: 89, techniques: 9, adventures: 27}
    - {id: at-13d, label: 13D, pips: 6, each: 6, cost: 36, total: 125, techniques: 11, adventures: 33}
    - {id: at-15d, label: 15D, pips: 6, each: 7, cost: 42, total: 167, techniques: 13, adventures: 39}
    - {id: at-17d, label: 17D, pips: 6, each: 8, cost: 48, total: 215, techniques: 15, adventures: 45}
    - {id: at-19d, label: 19D, pips: 6, each: 9, cost: 54, total: 269, techniques: 17, adventures: 51}
    - {id: at-21d, label: 21D, pips: 6, each: 10, cost: 60, total: 329, techniques: 19, adventures: 57}
    - {id: at-22d, label: 22D, pips: 3, each: 11, cost: 33, total: 362, techniques: 20, adventures: 60}
  rulings:
    - source: The total at 11D is printed as 90, and the six later totals follow from it, ending at 363.
      ruling: Reaching 11D costs 89 Character Points in all, and the whole path costs 362.
      why: The total at 9D is 59 and the next six pips cost 30, which makes 89.
      at_table: no
