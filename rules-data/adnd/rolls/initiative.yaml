name: Initiative
summary: Who acts first in the round.
text: |
  Roll 1d10 and add your game's usual modifiers; the lowest result acts first. From High Mastery on, subtract 3, but
  never go below 1.
inputs:
  initiative_modifier: {label: Initiative modifier, called: your usual modifiers, min: -20, max: 20}
main: [rank, initiative_modifier]
outcomes:
  ready: {label: Initiative rolled, short: Rolled, success: yes, text: The lowest result acts first.}
steps:
  - roll: speed
    label: Initiative
    worked: Initiative
    dice: 1d10
    modifiers:
      - {add: initiative_modifier, for: Modifiers}
      - {add: rank.initiative, for: Rank, reads: -3 from High Mastery on}
  - {let: initiative, be: "max(1, speed)", called: "that number, or 1 if it is lower", quiet: yes}
  - {outcome: ready, say: "You act on {initiative}."}
examples:
  - text: A high master rolls a 2 and acts on 1.
    set: {rank: high-mastery}
    dice: [2]
    outcome: ready
    values: {initiative: 1}
