name: Break free
summary: The same contest of Strength, rolled by the one who is held.
text: While you are [[held]], roll this as your [[action]], unless the holder has already rolled to [[keep-a-hold|keep the hold]] this round.
offered: you.held_by == foe
role: action
exempt: [held]
forbids:
  - {when: you.struggled, reason: A hold has one contest of Strength in a round.}
  - {when: role == 'counter', reason: A counterattack must be an attack.}
  - {when: count(you.strength) * you.multiplier <= you.penalty, reason: Your penalties leave you no dice for it.}
main: [strength, foe_strength]
outcomes:
  still-held: {label: You are still held, short: Still held, success: no, text: "You stay [[held]] for another round."}
  freed:
    label: You break free
    short: Free
    success: yes
    text: The hold is over.
    effects: [{effect: you.held_by, to: nobody, when: you.held_by == foe}]
steps:
  - use: pay-for-roll
  - {use: grip-contest, swapped: yes, with: {you_hold: no, gm_bonus: gm_bonus}}
  - outcome: freed
    when: grip_broken
    if_reads: your total {@grip-contest.grip_broken.be.verbs} theirs
    reads: You break free.
  - {outcome: still-held, reads: "Otherwise you stay [[held]] for another round."}
examples:
  - text: A trooper grips Dara with a 10. She struggles with a 10 of her own, but the holder wins a tie.
    set: {strength: 3D, foe_strength: 3D}
    dice: [3, 3, 4, 5, 4, 1]
    outcome: still-held
    values: {grip: 10, struggle: 10}
