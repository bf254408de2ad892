name: Initiative
summary: Your place in the order of turns.
aliases: [Turn order, Improved Initiative]
text: Roll once, when a conflict starts. The highest total acts first in every round, and equal totals act at the same moment.
offered: no
main: [improved_initiative]
outcomes:
  rolled: {label: Initiative is set, short: Rolled, success: yes}
steps:
  - roll: initiative
    called: your initiative
    worked: Initiative
    dice: 1d20
    reads: Roll {@dice} + your Improved Initiative.
    modifiers:
      - {add: improved_initiative, for: Improved Initiative, reads: no}
      - {add: improved_initiative / 2 - improved_initiative, for: Disabled, when: head_disabled and improved_initiative > 0}
  - {outcome: rolled, say: "You act on {initiative}. Higher totals go first.", reads: "Higher totals act first, and ties act at the same time."}
examples:
  - text: Bandits spring from a ditch. You roll 9, add your Improved Initiative of 2, and act on 11 for the whole fight.
    set: {improved_initiative: 2}
    dice: [9]
    outcome: rolled
    values: {initiative: 11}
