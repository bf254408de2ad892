name: Raking Claw
kind: strike
stats: {rank: expertise, uses: 1 attack, to_hit: -2, damage: +0, effect: The foe bleeds}
text: A strike that opens a cut.
steps:
  - use: strike
    with:
      on_hit:
        - {effect: foe.bleeding, add: 1, rounds: 3}
        - {effect: foe.pain, to: yes, turns: 1, when: attack.natural == 20}
