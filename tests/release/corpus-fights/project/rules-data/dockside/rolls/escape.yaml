name: Escape
offered: you.held_by == foe
steps:
  - {use: contest, swapped: yes, with: {holder: foe_skill, victim: skill}}
  - {outcome: held, when: grip >= struggle}
  - {outcome: free, success: yes}
