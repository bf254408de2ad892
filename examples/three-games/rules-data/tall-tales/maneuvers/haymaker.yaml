name: Haymaker
pose: haymaker
kind: brawling
stats: {stat: grit}
requires: [{stat: grit, at_least: 2}]
text: You wind up from the next county.
outcomes:
  trouble:
    text: "You hit a post, and have [[disadvantage]] on your next move."
    effects: [{effect: you.next_move, to: disadvantage}]
  bargain:
    text: "The foe goes down with two bruises, and so does something expensive."
    effects: [{effect: foe.bruises, add: 2}]
  triumph:
    text: The foe wakes up tomorrow.
    effects: [{effect: foe.out_cold, to: yes}]
