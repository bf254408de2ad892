name: Keep a hold
summary: The contest of Strength in each later round of a hold.
aliases: [Maintain a hold]
text: Roll this in every round after the one in which the foe was first [[held]].
main: [strength, foe_strength]
outcomes:
  broke-free: {label: The foe breaks free, short: Breaks free, success: no, text: The hold is over.}
  held: {label: The foe is still held, short: Held, success: yes, text: "They stay [[held]] for another round."}
steps:
  - use: grip-contest
  - {outcome: broke-free, when: struggle > grip}
  - outcome: held
