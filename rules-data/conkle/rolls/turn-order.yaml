name: Turn order
aliases: [Initiative order]
summary: Work out your initiative, and whether you may interrupt.
text: |
  Work out your [[initiative]] for one action and compare it with the foe's: dice first, then pips.
role: tool
offered: no
inputs:
  maneuver_initiative: {label: "Maneuver's Initiative, in dice", called: your maneuver's Initiative, min: -10, max: 10}
main: [dexterity, maneuver_initiative, foe_initiative]
outcomes:
  slower: {label: The foe is faster, short: Slower, success: no, text: "You declare first, and they may [[interrupt]] you."}
  simultaneous: {label: You act at the same moment, short: Tied, success: no, text: Neither may interrupt the other.}
  faster: {label: You are faster, short: Faster, success: yes, text: "The foe declares first, and you may [[interrupt]] them."}
steps:
  - use: initiative
    reads: Add your maneuver's Initiative to your Dexterity, with {@initiative.several-actions.add.1} for each action after the first.
    with:
      basic: yes
      extra: [{add: 1D * maneuver_initiative, for: Maneuver}]
  - {outcome: faster, when: initiative > foe_initiative, reads: "The lower initiative declares first, and the higher may [[interrupt]]."}
  - {outcome: slower, when: initiative < foe_initiative, reads: no}
  - {outcome: simultaneous, reads: On a tie you act at the same moment.}
