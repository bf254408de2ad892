name: Initiative
summary: Which side acts first this round.
text: |
  The character with the best Perception on each side rolls it. The higher side goes first, unless it chooses to go last.
  The GM settles a tie.
role: tool
offered: no
main: [perception]
outcomes:
  rolled: {label: Compare it with the other side's roll, short: Rolled, success: yes}
steps:
  - roll: initiative
    called: your side's initiative
    dice: perception
    reads: Roll your Perception. Several actions take no dice from it.
    modifiers:
      - {add: perception, for: Force Point, when: force_point}
      - {add: -1D * injuries, for: Stuns and wounds}
  - {use: complication, with: {face: initiative.wild}}
  - {outcome: rolled, show: [initiative], reads: The higher total chooses which side goes first.}
