name: Dirty Trick
free: yes
text: It costs the foe a turn, or their footing.
steps:
  - {roll: trick, dice: skill}
  - {outcome: miss, when: trick < 10}
  - {choose: target, ask: Where do you hit them?, options: {belly: In the belly, knee: On the knee}}
  - {effect: foe.winded, to: yes, turns: 1, when: target == 'belly'}
  - {effect: foe.footing, to: "'prone'", when: target == 'knee'}
  - {effect: you.ready, to: yes, rounds: 1, after: 1}
  - {outcome: done}
