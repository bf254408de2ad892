name: Simo-Strike
pose: double-hit
kind: offensive
free: yes
summary: Take the hit in order to land one of your own.
aliases: [Simultaneous Strike, Simo]
stats: {used: reaction, rolls: strike, damage: (weapon), effect: You trade blows}
tags: [move/counterstrike]
text: |
  When you are attacked, strike back instead of defending. Roll a d20 and add your [[attack-bonus]]. If you
  {@lands.be.verb} the foe's strike, you both roll damage and both take it at the same instant. If not, only you are
  hurt.

  You need your feet under you and your weapon in hand. You cannot answer a [[critical-hit]] this way. Your own roll is never
  one, and earns no [[term:extra-attack]].
inputs:
  sever: {fixed: no}
main: [attack_bonus, foe_attack_bonus, weapon_damage]
outcomes:
  struck: {label: Only you are hit, short: You are hit}
  both-miss: {label: Neither blow lands, short: Both miss, success: no}
  traded: {label: You trade blows, short: Both hit, success: yes, text: Both blows land at the same instant.}
  hit: {label: Only your blow lands, short: You hit}
reaction: {usual: you.answer == 'simo-strike'}
steps:
  - {use: may-strike, with: {with_weapon: yes}}
  - use: foe-strikes
  - roll: attack
    label: Simo-Strike
    called: your strike
    worked: Strike
    dice: 1d20
    against: foe_attack
    when: not foe_critical
    reads: If their [[natural-roll]] {@foe-strikes.foe_critical.be.verbs} {critical_from}, it is a [[critical-hit]], which you cannot answer. Otherwise, roll {@dice} + your Attack Bonus.
    modifiers:
      - {add: attack_bonus, for: Weapon, reads: no}
      - {add: attack_bonus / 2 - attack_bonus, for: Disabled, when: (disabled or head_disabled) and attack_bonus > 0}
      - {add: stance.bonus + (0 if head_disabled else offensive_level), for: Full Offensive Stance, when: stance == 'offensive' and not magic_weapon}
      - {add: stats.modifier, for: This move}
  - {use: sp-reroll, with: {throw: attack, poor: not foe_critical and (attack < foe_attack + to_win('defender') or attack.natural == 1)}}
  - {let: slips, quiet: yes, called: you rolled a natural 1, opposite: you did not roll a natural 1, be: attack.natural == 1}
  - {let: lands, quiet: yes, be: not foe_critical and attack >= foe_attack + to_win('defender') and not slips}
  - id: on-landing
    when: lands
    reads: If you {@lands.be.verb} their total, roll your weapon's damage and subtract their [[def]] and [[ac]]. A natural {@slips.be.bound} always fails.
    steps:
      - use: damage-roll
      - {let: dealt, label: Damage dealt, be: "max(0, damage - foe_armor)"}
      - id: hp-lost
        note: "The foe loses {dealt} HP."
      - {id: lose-hp, effect: foe.damage_taken, add: dealt}
  - id: foe-fumbles
    when: foe_fumbled
    reads: Their blow hits you whatever you roll, unless they rolled a natural {@foe-strikes.foe_fumbled.be.bound}.
    steps:
      - id: fumble-note
        note: The foe's natural 1 is a [[critical-failure]].
      - {outcome: hit, when: lands}
      - {outcome: fumble, when: slips, say: "The DM picks a [[mishaps|mishap]]."}
      - outcome: both-miss
  - use: take-damage
  - {outcome: traded, when: lands, reads: no}
  - {use: failed-defense, with: {total: attack, natural: attack.natural}}
examples:
  - text: An orc comes at you with a 12, and you step into the blow with a 16. You deal 7 damage and take 4.
    set: {attack_bonus: 4, foe_attack_bonus: 2, weapon_damage: 1d8, foe_damage: 1d8}
    dice: [10, 12, 7, 4]
    outcome: traded
    values: {dealt: 7, taken: 4}
rulings:
  - source: Simo-Strike is listed among the moves for your own turn, but it only works in answer to an attack.
    ruling: A Simo-Strike is a reaction, like Dodge and Parry, and costs nothing.
    why: The rule for critical hits lists the three together as ways to answer a strike.
    at_table: no
  - source: The source does not say what happens when the attacker rolls a natural 1.
    ruling: If the attacker rolls a natural 1, their blow misses. Yours still lands if you {@lands.be.verb} their total.
    why: A natural 1 always fails.
