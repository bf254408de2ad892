name: Simo-Strike
kind: offensive
free: yes
summary: Take the hit in order to land one of your own.
aliases: [Simultaneous Strike, Simo]
stats: {used: reaction, damage: Weapon, effect: You trade blows}
tags: [move/counterstrike]
text: |
  When you are attacked, strike back instead of defending. Roll a d20 and add your [[attack-bonus]]. If you beat the foe's
  strike, you both roll damage and both take it at the same instant. If not, only you are hurt.

  You cannot answer a [[critical-hit]] this way, and your own natural 20 is an ordinary roll.
inputs:
  foe_bonus: {label: Foe's Attack Bonus, called: the foe's Attack Bonus}
main: [attack_bonus, foe_bonus, weapon_damage]
outcomes:
  struck: {label: Only you are hit, short: You are hit}
  both-miss: {label: Neither blow lands, short: Both miss, success: no}
  traded: {label: You trade blows, short: Both hit, success: yes, text: Both blows land at the same instant.}
  hit: {label: Only your blow lands, short: You hit}
steps:
  - use: may-strike
  - roll: attack
    label: Simo-Strike
    called: your strike
    worked: Strike
    dice: 1d20
    modifiers:
      - {add: attack_bonus, for: Weapon}
      - {add: attack_bonus / 2 - attack_bonus, for: Disabled, when: disabled and attack_bonus > 0}
      - {add: stance.bonus + offensive_level, for: Full Offensive Stance, when: stance == 'offensive'}
  - use: foe-strikes
  - let: lands
    quiet: yes
    called: your blow lands
    opposite: your blow does not land
    be: attack > foe_attack and attack.natural > 1 and not foe_critical
  - when: lands
    if_reads: your strike beats the foe's, with no natural 1 for you and no natural 20 for them
    reads: Your blow lands. Roll your weapon's damage and subtract the foe's DEF and AC.
    steps:
      - use: damage-roll
      - {let: dealt, label: Damage dealt, be: "max(0, damage - foe_armor)"}
      - note: "The foe loses {dealt} HP."
  - when: foe_fumbled
    reads: Their blow misses and is a [[critical-failure]]. Stop here.
    steps:
      - note: The foe's natural 1 is a [[critical-failure]].
      - {outcome: hit, when: lands}
      - {outcome: fumble, when: attack.natural == 1}
      - outcome: both-miss
  - use: take-damage
  - {outcome: traded, when: lands}
  - {outcome: critically-struck, when: foe_critical}
  - {outcome: fumble, when: attack.natural == 1, if_reads: you rolled a natural 1}
  - outcome: struck
examples:
  - text: Your 16 beats the foe's 12, so you deal 7 and take 4.
    set: {attack_bonus: 4, foe_bonus: 2, weapon_damage: 1d8, foe_damage: 1d8}
    dice: [12, 10, 7, 4]
    outcome: traded
    values: {dealt: 7, taken: 4}
rulings:
  - source: It is listed among the moves for your own turn, but it only works in answer to an attack.
    ruling: It is a reaction, like Dodge and Parry, and costs nothing.
    why: The rule for critical hits lists the three together as ways to answer a strike.
  - source: It does not say what happens when the attacker rolls a natural 1.
    ruling: Their blow misses. Yours still lands if you beat their total.
    why: A natural 1 always fails.
