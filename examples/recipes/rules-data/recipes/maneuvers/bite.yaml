# Give this one to a foe, with 'maneuvers: [Bite]'.
name: Bite
text: Teeth, and plenty of them.
foes_only: yes
steps:
  - {roll: damage, dice: 2d4}
  - {effect: foe.hp, add: -damage}
  - {outcome: success}
