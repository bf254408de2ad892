name: Instant Stun
pose: stunning-blow
kind: disabling
summary: A pressure-point blow that stuns for a round.
stats: {difficulty: Moderate, effect: Foe is stunned}
tags: [move/stunning-blow]
text: |
  You hit a point that jolts the foe's breath or nerves. If your attack lands, they are [[stunned]], for one round only.
  You roll no damage and they roll no resistance.
outcomes:
  stunned:
    label: The foe is stunned
    text: This [[stunned|stun]] costs them a die until their next turn ends.
    effects: [{effect: foe.stunned, add: 1, turns: 1}, {effect: foe.stuns, add: 1}]
steps:
  - use: technique
  - id: knocked-out
    note: "That is one [[stunned|stun]] too many, and the foe is out cold for 2D minutes."
    when: foe_last_stun
    reads: no
  - {outcome: stunned, reads: "If it lands, the foe is [[stunned]] for one round."}
rulings:
  - source: The foe is stunned for one round. The source does not say which round, or whether the stun goes on their tally.
    ruling: The stun lasts until the foe's next turn ends, and it goes on their tally.
    why: It then costs one round's actions whether or not they have acted yet, and the guidelines warn that stuns add up.
