name: Cantina Clinch
kind: grappling
stats: {difficulty: Moderate, opposed: Strength, effect: Foe is held}
text: Pin the foe against the bar.
offered: foe.held_by == nobody
steps:
  - use: technique
  - {use: hold, with: {gm_bonus: 2, foe_spent: parry_spent}}
  - {effect: foe.off_balance, to: yes, rounds: 2, when: grip > struggle + 5}
  - {outcome: held}
