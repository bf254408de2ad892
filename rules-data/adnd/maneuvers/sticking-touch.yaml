name: Sticking Touch
pose: sticking-touch
kind: touch
summary: Keep a hand on the foe and feel every move coming.
aliases: [Sticky Hands]
stats: {rank: expertise, uses: 1 attack a round, effect: "Attacks, blocks and AC 2 better"}
tags: [sticking]
text: |
  Roll to hit with a [[touch]], which does no damage, to lay either hand on the foe. If the foe is in your lock, you
  need no roll. While the hand stays there, you feel each move as it begins:

  - Against that foe, your attacks and [[term:block|blocks]] gain {@attack-modifiers.sticking-touch-on-this-foe.add},
    and your AC is {-@foe-attack-roll.sticking-touch-on-this-foe.add} better.
  - Against anyone else, your attacks and blocks take {@attack-modifiers.sticking-touch-on-another-foe.add}. Your AC is
    unchanged.

  Keeping the hand in place uses one attack in each later round, with no roll. The foe can shake you off only by moving
  in a way that you can't match, such as outrunning you, outjumping you or teleporting.
rulings:
  - source: The source doesn't say whether the upkeep is due in the round when the touch lands.
    ruling: Keeping the hand in place costs nothing in the round when the touch lands.
    why: You have already spent an attack on the touch in this one.
    at_table: no
main: [thac0, foe_ac, foe_locked]
outcomes:
  sticking:
    label: Your hand is in place
    short: Sticking
    success: yes
    text: >-
      Against this foe, your attacks and blocks gain {@attack-modifiers.sticking-touch-on-this-foe.add} and your AC is
      {-@foe-attack-roll.sticking-touch-on-this-foe.add} better. Against others, your attacks and blocks take
      {@attack-modifiers.sticking-touch-on-another-foe.add}.
    effects: [{effect: you.touching, to: foe}]
steps:
  - {id: opening-passes, effect: you.opening, to: nobody}
  - {id: sticks-to-locked-foe, outcome: sticking, when: foe_locked, say: You need no roll., reads: "If you hold the foe in a lock, your hand is in place without a roll."}
  - {use: hit-or-miss}
  - {id: sticks, outcome: sticking, reads: "If you hit, your hand is in place."}
examples:
  - text: An expert with THAC0 15 needs a 9 to lay a hand on a foe with AC 6. She rolls just that, and now feels his every move.
    set: {thac0: 15, rank: expertise, foe_ac: 6}
    dice: [9]
    outcome: sticking
