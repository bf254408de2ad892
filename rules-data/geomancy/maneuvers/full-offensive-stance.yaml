name: Full Offensive Stance
pose: offensive-stance
kind: offensive
free: yes
summary: Hit more often and harder, but give up dodging.
aliases: [Offensive Stance, All-out attack]
stats: {used: stance, rolls: strike, modifier: "({+@stances.offensive.bonus})", damage: "(weapon + {@stances.offensive.bonus})", effect: Better strikes and damage}
tags: [stance]
text: |
  You go all out. Add {+@stances.offensive.bonus} to strike and to damage with physical weapons, bows included, and +1
  to both for each level of the warrior ability Offensive Stance. Magical weapons, spells and magical damage gain
  nothing.

  You cannot dodge or cast, but you parry as usual, and a Simo-Strike gains the bonus. You may move up to your [[spd]] as your turn starts, but not run.
  You are held to the [[stance]] from the start of your turn until the start of your next.
inputs:
  stance: {fixed: offensive}
exempt: [stance-strike]
forbids:
  - when: you.stance != 'offensive' and not (you.stance == 'no-stance' and on_turn and you.may_take_stance)
    reason: You choose a stance only once, as your turn starts.
steps:
  - {id: take-stance, effect: you.stance, to: offensive}
  - use: weapon-strike
examples:
  - text: You wade into a bandit. With one level in the ability you add 4, so your 17 gets past his dodge of 16, and 5 damage becomes 9.
    set: {attack_bonus: 4, offensive_level: 1, weapon_damage: 1d8, foe_defense: dodge, foe_bonus: 2}
    dice: [9, 14, 5]
    outcome: hit
    values: {attack: 17, dealt: 9}
