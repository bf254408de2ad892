name: Duck
pose: duck
kind: trick
stats: {xp: 2}
text: When you are attacked, spend 1 Wind to raise your Guard by 1 against that attack.
reaction:
  sets: {foe_guard: (1 if you.outflanked else you.guard) + 1}
costs: [{spend: wind}]
outcomes:
  ducked: {label: Your Guard is 1 higher against this attack, short: Ducked, success: yes}
steps:
  - outcome: ducked
