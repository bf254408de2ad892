name: Back Attack
pose: back-kick
kind: strike
summary: An extra attack on a foe beside or behind you.
aliases: [Back Kick]
stats: {rank: expertise, uses: Nothing, to_hit: -4, damage: +0, effect: Extra attack to flank or rear}
requires: [all-around-sight]
exempt: [attack]
costs: [{spend: back_attacks_left, unit: Back Attack(s)}]
text: |
  Once a round, you can make one extra [[roll:strike]] against a foe who stands at your flank or rear. It takes
  {stats.to_hit} to hit.
rulings:
  - source: The source doesn't say whether this combines with Speed.
    ruling: Back Attack combines with Speed. You get both extra attacks, and the back attack takes both penalties.
    why: Neither skill rules the other out, and Speed's penalty covers every attack in the round.
inputs:
  hand: {fill: "'primary' if you.two_weapons else 'single'"}
main: [thac0, rank, foe_ac]
steps:
  - {use: strike}
examples:
  - text: An expert with THAC0 15 kicks backward at AC 6. She needs a 13, and a 12 misses.
    set: {thac0: 15, rank: expertise, foe_ac: 6}
    dice: [12]
    outcome: miss
