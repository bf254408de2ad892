name: Flying Tackle
pose: flying-tackle
aliases: [Tackle]
kind: throw
summary: Dive at the foe and go down together.
stats: {xp: 3, initiative: +1D, attack: +0, damage: +1D, move: +2 m}
requires: [{stat: brawl, at_least: 4D}, {stat: dexterity, at_least: 4D}, jump]
tags: [aerial, knockdown, move/charge]
text: |
  You dive headlong at the foe, and are [[aerial]]. On a hit you both suffer a [[knockdown]], so each of you has
  {@initiative.knockdown.add} initiative next turn.
steps:
  - use: strike
    with:
      on_hit:
        - {id: both-fall, note: "You go down too, and you both have {@initiative.knockdown.add} [[initiative]] next turn.", reads: no}
        - {id: you-fall, effect: you.footing, to: ground}
