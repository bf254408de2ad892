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
pose:
  shows: A fighter points into the distance, and the foe turns to look.
  you: {stance: standing, arms: [[115, 115], [-60, 20]], hands: finger}
  foe: {stance: standing, at: 64, turned: yes, head: 165}
