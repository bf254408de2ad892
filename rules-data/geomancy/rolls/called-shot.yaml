name: Called shot
summary: A strike that disables the legs, an arm or the head.
text: Name the [[called-shot-targets|target]] before you roll. Damage becomes minutes of disability, and the foe loses no hit points.
outcomes:
  critical: {text: "A [[critical-hit]] doubles the damage before it becomes minutes."}
inputs:
  aim: {default: legs, by_hand: yes}
  weapon_damage: {default: 2d10}
main: [aim, attack_bonus, weapon_damage]
role: action
exempt: [move, extra-attack]
costs: [{spend: moves_left, unit: move(s), when: you.extra_earned == 0}]
forbids:
  - {when: not you.stance_allows_strike, reason: "You cannot strike in {you.stance} Stance."}
  - {when: you.prone, reason: You cannot attack with a weapon or shield while you are prone.}
  - {when: you.disarmed and (you.two_weapon_skill == 0 or you.extra_earned > 0), reason: You must pick up your weapon first.}
steps:
  - use: weapon-strike
    reads: >-
      Take your [[called-shot-targets|target's]] penalty, and [[striking|strike]] and work out the damage as usual. If the foe
      parries, nothing is disabled. After a hit, you may try for an [[term:extra-attack]].
examples:
  - text: You cut at a scout's legs. Even at −6 your strike is 15, past her dodge of 10, and 17 damage cripples her for 1 minute.
    set: {aim: legs, attack_bonus: 4, weapon_damage: 2d10, foe_defense: dodge, foe_bonus: 2}
    dice: [17, 8, 9, 8]
    outcome: hit
    values: {attack: 15, minutes: 1}
