name: Initiative
summary: Who acts first in the round.
text: |
  Roll {@speed.dice} and add your game's usual modifiers; the lowest result acts first, and the GM settles a tie. Roll again
  each round. From High Mastery on, subtract {-@ranks.high-mastery.initiative} more, which can't take you below 1.
rulings:
  - source: High Mastery lowers initiative to a minimum of 1.
    ruling: Only High Mastery's reduction stops at 1. Other modifiers can take anyone lower, and a high master then keeps that result.
    why: Otherwise a novice with the same die and modifiers would act before the master.
    at_table: no
main: [rank, initiative_modifier]
outcomes:
  ready: {label: Initiative rolled, short: Rolled, success: yes}
steps:
  - roll: speed
    label: Initiative
    worked: Initiative
    dice: 1d10
    reads: "Roll {@dice}, and add:"
    modifiers:
      - {add: initiative_modifier, for: Modifiers, reads: your game's usual modifiers}
      - {add: rank.initiative, for: Rank, reads: "{@ranks.high-mastery.initiative} from High Mastery on, which can't take you below {@final-initiative.be.1}"}
  - {id: final-initiative, let: initiative, be: "max(speed, min(1, speed - rank.initiative))", quiet: yes}
  - {outcome: ready, say: "You act on {initiative}. The lowest result acts first.", reads: The lowest result acts first.}
examples:
  - text: A high master rolls a 2 and acts on 1.
    set: {rank: high-mastery}
    dice: [2]
    outcome: ready
    values: {initiative: 1}
