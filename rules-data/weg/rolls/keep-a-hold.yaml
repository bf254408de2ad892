name: Keep a hold
summary: The contest of Strength in each later round of a hold.
aliases: [Maintain a hold]
text: While the foe is [[held]], roll this as your [[action]], unless they have already tried to [[break-free|break free]] this round.
offered: foe.held_by == you
role: action
forbids:
  - {when: foe.struggled, reason: A hold has one contest of Strength in a round.}
  - {when: role == 'counter', reason: A counterattack must be an attack.}
  - {when: count(you.strength) * you.multiplier <= you.penalty, reason: Your penalties leave you no dice for it.}
main: [strength, foe_strength]
outcomes:
  broke-free: {text: The hold is over.}
  held: {label: The foe is still held, text: "They stay [[held]] for another round."}
steps:
  - use: pay-for-roll
  - {use: hold, with: {gm_bonus: gm_bonus}}
  - {outcome: held, reads: "Otherwise they stay [[held]] for another round."}
