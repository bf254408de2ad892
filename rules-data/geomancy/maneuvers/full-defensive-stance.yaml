name: Full Defensive Stance
pose: defensive-stance
kind: defensive
free: yes
summary: Stand your ground and parry everything.
aliases: [Defensive Stance, Full defense]
stats: {used: stance, rolls: parry, modifier: "({+@stances.defensive.bonus})", effect: "Better parries and {+@stances.defensive.bonus} DEF"}
tags: [stance]
text: |
  You brace against physical attacks. Add {+@stances.defensive.bonus} to your [[def]] and to [[parry]], and +1 to both
  for each level of the warrior ability Defensive Stance.

  You cannot strike, cast, dodge or move at all.
  You are held to the [[stance]] from the start of your turn until the start of your next.
inputs:
  stance: {fixed: defensive}
main: [attack_bonus, foe_attack_bonus, defensive_level]
# In a fight the stance is taken without dice, and Parry then gets its bonus.
reaction: {when: no}
exempt: [stance-parry]
forbids:
  - when: you.stance != 'defensive' and not (you.stance == 'no-stance' and on_turn and you.may_take_stance)
    reason: You choose a stance only once, as your turn starts.
steps:
  - {id: take-stance, effect: you.stance, to: defensive}
  - use: parry
examples:
  - text: You hold a doorway against a strike of 15, and the stance lifts your parry to 16. The 8 damage is halved, the stance's DEF stops 3 more, and you lose 1 HP.
    set: {attack_bonus: 4, foe_attack_bonus: 2, foe_damage: 1d8}
    dice: [13, 9, 8]
    outcome: you-parry
    values: {parry: 16, taken: 1}
