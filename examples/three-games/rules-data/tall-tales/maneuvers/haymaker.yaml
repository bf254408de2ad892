name: Haymaker
kind: brawling
stats: {stat: grit}
requires: [{stat: grit, at_least: 2}]
text: You wind up from the next county.
outcomes:
  trouble: {text: "You hit a post, and have [[disadvantage]] on your next move."}
  bargain: {text: "The foe goes down, and so does something expensive."}
  triumph: {text: The foe wakes up tomorrow.}
