name: Striking
pose: sword-strike
kind: offensive
free: yes
summary: The ordinary attack with a weapon.
aliases: [Strike, Attack, Off-hand strike]
stats: {used: turn, rolls: strike, damage: (weapon)}
text: |
  Roll a d20 and add your [[attack-bonus]]. You hit unless the foe's roll {@foe-defends.beaten.be.verbs} yours: a
  [[dodge]] then avoids all of the damage, and a [[parry]] half of it. Subtract their [[def]] and [[ac]] from what is
  left. A natural {critical_from}{'' if critical_from == 20 else ' or more'} is a [[critical-hit]] and a natural 1 a
  [[critical-failure]].

  With your [[off-hand]], add your Two Weapon Fighting instead, up to your skill with that weapon. Without Two Weapon Fighting,
  add {@attack-roll.hand_bonus.be.2} instead.

  You may make it a [[term:called-shot]]. After a hit, try for an [[term:extra-attack]].
# It is also the move for an extra attack, and for the off hand of a disarmed fighter.
exempt: [move, extra-attack, no-weapon]
costs: [{spend: moves_left, unit: move(s), when: you.extra_earned == 0}]
forbids:
  - {when: you.disarmed and (you.two_weapon_skill == 0 or you.extra_earned > 0), reason: You must pick up your weapon first.}
steps:
  - use: weapon-strike
examples:
  - text: You swing at a knight with a 14, and she parries with an 18. Your 11 damage is halved to 5, and after her DEF of 2 she loses 3 HP.
    set: {attack_bonus: 4, weapon_damage: 2d6, foe_defense: parry, foe_bonus: 2, foe_armor: 2}
    dice: [10, 16, 5, 6]
    outcome: parried
    values: {dealt: 3}
  - text: You roll a natural 20 against a goblin, who gets no dodge. Your 6 damage is doubled to 12, and you gain 1 SP.
    set: {weapon_damage: 1d8+1, foe_defense: dodge}
    dice: [20, 5]
    outcome: critical
    values: {dealt: 12}
rulings:
  - source: An untrained off-hand strike is made at −10. The source does not say whether your bonus still counts, or whether the strike is an extra one.
    ruling: The penalty for an untrained off hand replaces your Attack Bonus. An off-hand strike is your move for the turn.
    why: Two Weapon Fighting replaces the bonus too, and extra attacks have their own rule.
