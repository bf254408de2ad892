name: Dodge
pose: sword-dodge
kind: defensive
free: yes
summary: Step aside and avoid all of the damage.
aliases: [Dodging]
stats: {used: reaction, rolls: dodge, effect: No damage}
tags: [move/dodge]
text: |
  You need an open 5-foot square next to you. Roll a d20 and add your AGI [[skill-bonus]]. If you
  {@dodge.avoids.be.verb} the foe's strike, you take no damage and must step into an open square next to you. A tie goes
  to {ties}, and a natural 1 is a [[critical-failure]].

  You cannot dodge a [[critical-hit]], or while you are [[prone]]. Nor can you dodge a spell: make its [[save]] instead.
main: [agility, foe_attack_bonus, foe_damage]
reaction: {usual: you.answer == 'dodge'}
steps:
  - use: dodge
examples:
  - text: An orc swings at you with a 14. Your dodge of 14 only ties, so the blow lands for 6 damage.
    set: {agility: 2, foe_attack_bonus: 2, foe_damage: 1d8}
    dice: [12, 12, 6]
    outcome: struck
    values: {taken: 6}
