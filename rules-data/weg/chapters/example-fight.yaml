name: An example fight
position: 900
summary: Two rounds in a cargo bay, with counterattacks, a hold, a Reversal and a full reaction.
text: |
  Kessa, a pit fighter, is cornered in a cargo bay. Vask, a garrison trooper, wants her alive, and has hired Brogg, a dock
  thug with a length of pipe.
fight:
  fighters:
    - {foe: pit-fighter, name: Kessa}
    - {foe: garrison-trooper, name: Vask}
    - {foe: dock-thug, name: Brogg}
  rounds:
    - beats:
        - {by: Kessa, roll: initiative, dice: [2, 5, 1], outcome: rolled, text: Kessa rolls her Perception of 3D and gets 8.}
        - by: Vask
          roll: initiative
          dice: [4, 5, 2]
          outcome: rolled
          text: Vask has the best Perception on his side. He wins with 11, and has his side go first.
        - by: Brogg
          at: Kessa
          roll: weapon-attack
          defense: parry-or-dodge
          dice: [2, 1, 3, 5, 4, 6, 3]
          outcome: parried
          text: |
            Brogg swings the pipe, and Kessa says that she will parry. With +10 against her bare hands, his attack comes to 17.
            She still means to act this round, so the parry is a second [[action]] and costs a die from each of her rolls.
            On the 4D that are left she gets 18, just enough.
        - by: Kessa
          at: Brogg
          roll: elbow-smash
          dice: [3, 1, 5, 2, 6, 4, 2, 4, 1, 5, 3, 4, 1, 6]
          outcome: wounded
          text: |
            That earns her a [[term:counterattack]], and Brogg kept no action to answer it. Her [[elbow-smash]] lands with 22
            and does 17 damage against his 11. He goes down [[wounded]], and is out for the rest of the round.
        - by: Vask
          at: Kessa
          roll: hold-grapple
          dice: [6, 2, 5, 3, 4, 5, 4, 3, 2]
          outcome: held
          text: |
            Vask grabs at her. Her parry of 18 still stands, but his [[wild-die]] shows a 6 and carries him to 21. They both
            roll Strength, and his grip of 11 beats her 7. Kessa is [[held]].
        - by: Kessa
          at: Vask
          roll: reversal
          choose: {next_move: other}
          dice: [2, 5, 1, 3, 4, 2, 3, 5]
          outcome: freed
          text: |
            Now it is her own turn. She cannot punch or kick while he has her, but [[reversal]] lets her roll martial arts in
            place of Strength. Her 18 against his 10 frees her, and earns another counterattack.
        - by: Kessa
          at: Vask
          roll: shoulder-throw
          dice: [4, 1, 3, 6, 2, 3, 5, 3, 4, 2, 6, 1]
          outcome: stunned
          text: |
            She spends it on a [[shoulder-throw]], and her 20 is well past the 15 that it needs. The throw does 12 damage
            against his 11 with armor, so he lands on the deck [[stunned]].
    - beats:
        - by: Kessa
          action: another-action
          text: Kessa wins the initiative this time. She declares two actions, so both are a die short.
        - by: Kessa
          at: Vask
          roll: kick
          defense: full-reaction
          dice: [3, 2, 1, 4, 2, 3, 5, 6, 2]
          outcome: parried
          text: |
            She kicks at Vask, who gives up his round for a [[full-reaction|full reaction]]. The stun leaves him 3D. He adds what
            he rolls to the kick's difficulty of 5, for 18, and her 16 falls short.
        - by: Vask
          at: Kessa
          roll: punch
          dice: [4, 3, 5, 2, 1, 4, 3, 5, 2]
          outcome: unhurt
          text: |
            He counters from the floor. Kessa kept no action for defense, so his 13 hits, but 9 damage against her 12 does
            nothing.
        - by: Brogg
          action: get-up
          text: Brogg has waited a round, so he gets up for nothing. He decides that he was not paid enough, and leaves.
        - by: Kessa
          at: Vask
          roll: elbow-smash
          dice: [5, 3, 6, 2, 4, 1, 6, 3, 4, 2, 5, 1, 3, 4, 5]
          outcome: incapacitated
          text: |
            Kessa's second action comes last. Vask's 18 still stands, but her elbow gets through with 22. A wild 6 lifts the
            damage to 23, he resists with 14, and he is [[incapacitated]].
