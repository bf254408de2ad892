name: Full Reflexive Stance
pose: reflexive-stance
kind: defensive
free: yes
summary: Stay on your toes and do nothing but dodge.
aliases: [Reflexive Stance]
stats: {used: stance, rolls: dodge, modifier: "({+@stances.reflexive.bonus})", effect: Better dodges}
tags: [stance]
text: |
  You stay light on your feet. Add {+@stances.reflexive.bonus} to [[dodge]], and +1 for each level of the warrior
  ability Reflexive Stance.

  You cannot strike, cast or parry. You may move once, up to your [[spd]], as your turn starts; the steps that you take by
  dodging do not count.
  You are held to the [[stance]] from the start of your turn until the start of your next.
inputs:
  stance: {fixed: reflexive}
main: [agility, foe_attack_bonus, reflexive_level]
# In a fight the stance is taken without dice, and Dodge then gets its bonus.
reaction: {when: no}
exempt: [stance-dodge]
forbids:
  - when: you.stance != 'reflexive' and not (you.stance == 'no-stance' and on_turn and you.may_take_stance)
    reason: You choose a stance only once, as your turn starts.
steps:
  - {id: take-stance, effect: you.stance, to: reflexive}
  - use: dodge
examples:
  - text: A spearman thrusts with a 14. The stance lifts your dodge from 9 to 15, and you skip aside unhurt.
    set: {agility: 2, foe_attack_bonus: 2}
    dice: [12, 7]
    outcome: you-dodge
    values: {dodge: 15}
rulings:
  - source: You may move only once in this stance, yet every dodge moves you 5 feet.
    ruling: The 5-foot steps that you take by dodging do not count as this stance's one move.
    why: Otherwise the stance would forbid the one thing that it is for.
    at_table: no
