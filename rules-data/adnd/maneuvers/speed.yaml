name: Speed
pose: flurry
kind: strike
summary: One more attack, at a cost to all of them.
aliases: [Flurry]
stats: {rank: expertise, uses: Nothing, to_hit: -2, damage: +0, effect: One extra attack}
tags: [move/multiple-strikes]
offered: no  # in a fight, the action Use Speed adds the attack
text: |
  In any round, you can choose to make one extra attack. Say so before your first attack or block, because every one of
  them takes {stats.to_hit} to hit in that round.
rulings:
  - source: The source doesn't say what kind of attack the extra one is.
    ruling: The extra attack is a primary one, so it can help pay for Death Blow or Parry All.
    why: It has nothing to do with fighting with two weapons.
inputs:
  using_speed: {fixed: no}  # this roll takes the penalty from the stat instead
main: [thac0, rank, foe_ac]
steps:
  - {id: speeding, effect: you.speeding, to: yes, rounds: 1}
  - {use: strike}
examples:
  - text: An expert with THAC0 15 needs an 11 against AC 6 with each attack this round, instead of a 9. Her first punch is an 11, and does 2 damage.
    set: {thac0: 15, rank: expertise, foe_ac: 6}
    dice: [11, 2]
    outcome: hit
