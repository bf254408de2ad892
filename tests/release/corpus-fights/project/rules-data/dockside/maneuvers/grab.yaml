name: Grab
free: yes
text: A hold.
steps:
  - {use: contest, with: {holder: skill, victim: foe_skill}}
  - {outcome: held, when: grip >= struggle, success: yes}
  - {outcome: free}
