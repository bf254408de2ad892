name: Instant Stand
pose: kip-up
kind: defense
summary: Spring back to your feet, ready to fight.
aliases: [Kip-up]
stats: {difficulty: Moderate, effect: You stand up}
tags: [move/instant-stand]
text: |
  Use this after you are tripped or knocked [[prone]], even by a [[foot-sweep]]. If your roll reaches the
  [[term:difficulty]], you are on your feet and ready to fight. The roll is one [[action]], and standing costs nothing more.
offered: you.posture == 'ground'
outcomes:
  failed: {label: You stay down, text: "The action is spent and you are still [[prone]]."}
  standing:
    label: You are on your feet
    short: Standing
    success: yes
    text: Standing costs you no further action.
    effects: [{effect: you.posture, to: standing}, {effect: you.swept, to: no}]
steps:
  - use: unopposed
  - {outcome: standing, reads: "Otherwise you are on your feet, at no further cost."}
rulings:
  - source: The technique avoids the penalty for an extra action, but the guidelines name its roll as an action.
    ruling: The roll counts as an action, just as standing up at once does, so its real use is against a Foot Sweep.
    why: The guideline gives Instant Stand as its own example of a technique that costs a die.
