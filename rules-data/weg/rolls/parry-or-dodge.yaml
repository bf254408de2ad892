name: Parry or dodge
summary: An ordinary reaction to a melee attack.
aliases: [Brawling parry, Melee parry]
text: |
  Roll your [[term:reaction]] skill. The foe's attack hits if it reaches your total. If it falls short, you earn a
  [[term:counterattack]].
inputs:
  reaction_skill: {label: Parry or dodge, called: your parry or dodge, type: dice, default: 4D, whose: you}
  defense:
    label: Defense
    called: your defense
    options: {unarmed: Unarmed parry, armed: Parry with a weapon, dodge: Dodge}
main: [reaction_skill, foe_attack, counter_punch]
outcomes:
  stopped: {label: You avoid the attack, short: Avoided, success: yes}
steps:
  - roll: reaction
    called: your total
    dice: reaction_skill
    wild: wild_die
    if_no_dice: no-dice
    reads: Roll your parry or dodge.
    modifiers:
      - {add: reaction_skill, for: Force Point, when: force_point}
      - {from: roll-modifiers}
      - add: +5
        for: Weapon against bare hands
        when: defense == 'armed' and not foe_armed
        reads: +5 if you parry an unarmed foe with a weapon
  - {use: complication, with: {face: reaction.wild}}
  - roll: attack
    by: foe
    label: Foe's attack
    called: the foe's attack
    dice: foe_attack
    wild: wild_die
    reads: The foe rolls to attack.
    modifiers:
      - add: +10
        for: Weapon against bare hands
        when: defense == 'unarmed' and foe_armed
        reads: +10 if you parry a weapon unarmed
  - {outcome: not-blocked, when: attack >= reaction, if_reads: their total reaches yours, reads: The attack hits you.}
  - {use: earn-counterattack, reads: "Otherwise you avoid it, and earn a [[term:counterattack]]."}
  - {outcome: stopped, reads: no}
