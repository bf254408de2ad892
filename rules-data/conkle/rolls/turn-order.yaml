name: Turn order
aliases: [Initiative order]
summary: Work out your initiative, and whether you may interrupt.
text: |
  Your [[initiative]] is your Dexterity plus your maneuver's Initiative, and is not rolled. The lowest acts first, and a
  higher one may [[interrupt]]. Compare dice and then pips. Fighters who tie act at the same moment.
role: tool
offered: no
inputs:
  maneuver_initiative: {label: "Maneuver's Initiative, in dice", called: your maneuver's Initiative, min: -10, max: 10}
main: [dexterity, maneuver_initiative, foe_initiative]
outcomes:
  slower: {label: The foe is faster, short: Slower, success: no, text: "You act first, but they may [[interrupt]] you."}
  simultaneous: {label: You act at the same moment, short: Tied, success: no, text: Neither may interrupt the other.}
  faster: {label: You are faster, short: Faster, success: yes, text: "The foe acts first, but you may [[interrupt]] them."}
steps:
  - use: initiative
    reads: Add your maneuver's Initiative to your Dexterity, with {@initiative.several-actions.add.1} for each action after the first.
    with:
      basic: yes
      extra: [{add: 1D * maneuver_initiative, for: Maneuver}]
  - {outcome: faster, when: initiative > foe_initiative, reads: "The lower initiative acts first, and the higher may [[interrupt]]."}
  - {outcome: slower, when: initiative < foe_initiative, reads: no}
  - {outcome: simultaneous, reads: On a tie you act at the same moment.}
