name: Initiative
summary: Who acts first in the round.
text: |
  Roll 1d10 and add your game's usual modifiers; the lowest result acts first. From High Mastery on, subtract 3, but
  never go below 1.
inputs:
  initiative_modifier: {label: Initiative modifier, called: your usual modifiers, min: -20, max: 20}
main: [rank, initiative_modifier]
outcomes:
  ready: {label: Initiative rolled, short: Rolled, success: yes}
steps:
  - roll: speed
    label: Initiative
    worked: Initiative
    dice: 1d10
    reads: "Roll 1d10, and add:"
    modifiers:
      - {add: initiative_modifier, for: Modifiers, reads: your game's usual modifiers}
      - {add: rank.initiative, for: Rank, reads: -3 from High Mastery on}
  - {id: final-initiative, let: initiative, be: "max(1, speed)", quiet: yes}
  - {outcome: ready, say: "You act on {initiative}. The lowest result acts first.", reads: "The lowest result acts first, and anything below 1 counts as 1."}
examples:
  - text: A high master rolls a 2 and acts on 1.
    set: {rank: high-mastery}
    dice: [2]
    outcome: ready
    values: {initiative: 1}
