name: An example fight
position: 900
summary: Four turns between a quick kicker and a strong wrestler.
text: |
  Mei, a tournament kicker, finds her way off the docks barred by Bruno, a wrestler. She is much the faster. He is
  stronger, and needs only to get his hands on her.
fight:
  fighters:
    - {foe: tournament-kicker, name: Mei}
    - {foe: dockside-wrestler, name: Bruno}
  rounds:
    - beats:
        - {by: Bruno, at: Mei, declares: throw, text: "Bruno has the lower Dexterity, so he declares first: a Throw, at initiative 2D+2."}
        - {by: Mei, at: Bruno, declares: flying-kick, text: "Mei picks a Flying Kick at 5D, and [[interrupt|interrupts]] him as he steps in."}
        - by: Mei
          at: Bruno
          roll: flying-kick
          defense: none
          dice: [4, 2, 5, 1, 3, 4, 3, 5, 2, 4, 2, 6, 1, 3]
          outcome: stunned
          text: >-
            To block he would have to give up the Throw, so he takes the kick. Her 20 hits easily, but damage 14 against
            his resistance of 12 leaves him only [[stunned]], at −1D this turn and next.
        - by: Bruno
          at: Mei
          roll: throw
          dice: [5, 2, 4, 3, 1, 6, 4, 2, 4, 5, 2, 6, 1]
          outcome: unhurt
          text: >-
            Mei has used her action, and has none left to block with. Bruno, a die short for the stun, catches her with 13
            and throws her 8 m for 16 damage. [[breakfall]] lets her resist with Dexterity, and on 18 she lands unhurt.
    - beats:
        - {by: Bruno, at: Mei, declares: bear-hug, text: Bruno declares a Bear Hug at 1D+2.}
        - by: Mei
          at: Bruno
          declares: roundhouse-kick
          text: Thanks to Breakfall, getting up costs Mei no initiative. She interrupts again, with a Roundhouse Kick at 4D.
        - by: Mei
          at: Bruno
          roll: roundhouse-kick
          defense: block
          dice: [2, 1, 4, 1, 3, 6, 3, 5]
          outcome: blocked
          text: >-
            This time Bruno [[abort|aborts]] to Block, which costs him the Bear Hug and a point of Willpower. His
            [[wild-die]] shows 6, and his total of 15 stops her 12.
    - beats:
        - {by: Bruno, at: Mei, declares: bear-hug, text: "The stun has worn off, and the Block has made Bruno quicker. His next Bear Hug comes at 3D+2."}
        - {by: Mei, at: Bruno, declares: foot-sweep, text: "Mei forgets that, and picks a Foot Sweep at 3D. Now it is Bruno who interrupts."}
        - by: Bruno
          at: Mei
          roll: bear-hug
          defense: none
          dice: [5, 6, 4, 2, 1, 3, 4, 1, 5, 3, 4]
          outcome: unhurt
          text: >-
            She keeps her sweep, and lets him hit with 17. She resists his damage of 11 with 12 and is unhurt, but he has
            her in a [[sustained-hold|hold]].
        - by: Mei
          at: Bruno
          roll: foot-sweep
          dice: [2, 4, 1, 3, 3, 3, 2, 5, 1, 4, 5, 2, 4]
          outcome: unhurt
          text: >-
            Held or not, she can still kick. Her 14 hits, and though damage 11 against 15 does him no harm, he suffers a
            [[knockdown]]. He hangs on as he falls.
    - beats:
        - {by: Bruno, at: Mei, declares: bear-hug, text: "Bruno will get up, at −2D initiative, and go on squeezing."}
        - by: Mei
          at: Bruno
          declares: [quick-strike, heavy-kick]
          text: Mei declares two actions, a Quick Strike and a Heavy Kick, which costs her a die on each roll. She lets him go first.
        - by: Bruno
          at: Mei
          roll: bear-hug
          dice: [2, 3, 1, 4, 6, 4, 3]
          outcome: escaped
          text: Both roll Strength. He manages only 10, and with a lucky wild die she twists free on 13.
        - by: Mei
          at: Bruno
          roll: quick-strike
          dice: [3, 5, 2, 2, 5, 4, 6, 4, 1, 5, 3]
          outcome: stunned
          text: His action is spent, so he cannot block. Her elbow hits with 13, does 15 damage against 13, and stuns him again.
        - by: Mei
          at: Bruno
          roll: heavy-kick
          dice: [4, 3, 1, 5, 2, 5, 6, 3, 5, 4, 3, 2, 5, 3]
          outcome: incapacitated
          text: >-
            In the second pass her kick hits with 16, and does 23 against 13. That margin of 10 leaves Bruno [[incapacitated]], and Mei
            walks on.
