name: Initiative
summary: Your place in the order of turns.
aliases: [Turn order, Improved Initiative]
text: Roll once when a conflict starts. Higher totals act first, and equal totals act at the same time.
inputs:
  improved_initiative: {label: Improved Initiative, called: your Improved Initiative, min: -50, max: 100, whose: you}
main: [improved_initiative]
outcomes:
  rolled: {label: Initiative is set, short: Rolled, success: yes}
steps:
  - roll: initiative
    called: your initiative
    worked: Initiative
    dice: 1d20
    reads: Roll 1d20 + your Improved Initiative.
    modifiers:
      - {add: improved_initiative, for: Improved Initiative, reads: no}
  - {outcome: rolled, say: "You act on {initiative}. Higher totals go first.", reads: "Higher totals act first, and ties act at the same time."}
examples:
  - text: You roll 9 with Improved Initiative 2, and act on 11.
    set: {improved_initiative: 2}
    dice: [9]
    outcome: rolled
    values: {initiative: 11}
