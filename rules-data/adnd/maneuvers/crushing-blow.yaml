name: Crushing Blow
pose: break-wall
kind: strike
summary: Break doors and walls with a bare hand.
stats: {rank: expertise, uses: 1 full round, damage: (as a big maul), effect: Breaks objects}
requires: [atemi]
role: tool
offered: no
text: |
  After concentrating for a whole round, you strike a door, a wall or another solid object hard enough to damage its
  structure. It is too slow to use in a fight.

  The blow counts as one from a big maul, and you choose whether it is bludgeoning, piercing or slashing.
rulings:
  - source: The blow counts as a big maul, whose damage isn't given.
    ruling: Use your game's maul, or 2d4 if it has none. Add Strength, rank and Atemi. An object that stands still needs no attack roll.
    why: The blow is still your unarmed strike, with heavier dice.
inputs:
  maul: {label: Maul's damage, called: a big maul's damage, type: dice, default: 2d4, whose: table}
  damage_type: {label: Damage type, called: the damage type, options: [bludgeoning, piercing, slashing]}
main: [maul, damage_type]
outcomes:
  smashed: {label: The blow lands, short: Lands, success: yes}
steps:
  - {use: abilities}
  - roll: blow
    label: Damage
    worked: Damage
    dice: maul
    reads: "Roll the damage of a big maul. The blow always does at least {@final-damage.be.1}. Add:"
    modifiers:
      - {add: rank.damage, for: Rank, reads: "your [[ranks|rank]] and Strength bonuses"}
      - {add: "min(strength_damage, highest(maul) + atemi) if strength_cap else strength_damage", for: Strength, reads: no}
      - {add: atemi, for: Atemi, reads: +1 for each Atemi}
  - {id: final-damage, let: damage, be: "max(1, blow)", quiet: yes}
  - outcome: smashed
    say: The object takes {damage} {damage_type} damage. The GM decides whether it breaks.
    reads: Choose bludgeoning, piercing or slashing damage. The GM decides whether the object breaks.
examples:
  - text: A specialist with one Atemi and Strength 16 strikes a barred door for 3 + 4 + 2 + 1 + 1 = 11.
    set: {rank: specialization, atemi: 1, strength: 16}
    dice: [3, 4]
    outcome: smashed
    values: {damage: 11}
