name: Look Behind You
kind: bluffing
stats: {stat: wits}
tags: [advantage]
text: The oldest trick there is. It works once on each foe.
outcomes:
  trouble: {text: There really is someone behind you.}
  bargain:
    text: "You have [[advantage]] on your next move, but the whole room turns to look."
    effects: [{effect: you.next_move, to: advantage}]
  triumph:
    text: "You have [[advantage]] on your next move."
    effects: [{effect: you.next_move, to: advantage}]
