name: An example fight
position: 900
summary: Two rounds in a cargo bay, with a counterattack, a hold and a Reversal.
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
        - {by: Kessa, roll: initiative, dice: [2, 3, 3], outcome: rolled, text: Kessa rolls Perception for an 8.}
        - by: Vask
          roll: initiative
          dice: [4, 4, 3]
          outcome: rolled
          text: Vask has the best Perception on his side. He wins with 11, and has his side go first.
        - by: Brogg
          at: Kessa
          roll: weapon-attack
          dice: [2, 1, 2, 5, 4, 5, 4]
          outcome: parried
          text: |
            Brogg swings the pipe, with +10 against her bare hands, for 16. Her parry is a second [[action]], so it costs
            her a die from every roll this round. It still comes to 18.
        - by: Kessa
          at: Brogg
          roll: elbow-smash
          dice: [3, 2, 4, 3, 2, 3, 3, 2, 3, 2, 3, 4, 3, 3]
          outcome: wounded
          text: |
            That earns a [[term:counterattack]], and Brogg kept no action to parry it. Her elbow does 15 against his 10,
            and he goes down [[wounded]].
        - by: Vask
          at: Kessa
          roll: hold-grapple
          dice: [5, 4, 5, 4, 5, 5, 4, 3]
          outcome: held
          text: Vask grabs her. Her parry of 18 stands for the round, but he rolls 19, and his grip of 12 beats her 9.
        - by: Kessa
          at: Vask
          roll: reversal
          choose: {next_move: other}
          dice: [3, 3, 2, 4, 3, 2, 4, 4]
          outcome: freed
          text: Now it is her own turn. [[reversal]] lets her roll martial arts in place of Strength, and 18 against 10 frees her.
        - by: Kessa
          at: Vask
          roll: shoulder-throw
          dice: [4, 3, 3, 4, 2, 3, 4, 4, 4, 3, 3, 3]
          outcome: stunned
          text: She spends the counterattack on a throw. Its 12 barely beats his 11 with armor, so he lands [[stunned]].
    - beats:
        - by: Kessa
          at: Vask
          roll: kick
          dice: [4, 3, 2, 4, 3, 5, 2, 3, 4, 5, 4, 4, 4, 2, 2, 3]
          outcome: incapacitated
          text: |
            Kessa wins the initiative this time, and has all her dice again. Vask loses one to the stun and one for
            reacting, and parries with 7. Her kick does 19 against 9, and he is [[incapacitated]].
        - {by: Brogg, action: get-up, text: "Brogg has waited a round, so he gets up for nothing. He decides that he was not paid enough."}
