name: Punch
pose: cross
kind: attack
free: yes
stats: {pool: +0, harm: 1, deals: blunt}
text: Anyone can throw one.
examples:
  - text: No die reaches 7, and one shows a 1.
    dice: [1, 4, 6, 3]
    outcome: botch
