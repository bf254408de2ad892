name: An example fight
position: 900
summary: A duelist forces a gate that a guard is holding.
text: |
  Isaude, a duelist with 28 HP, means to pass a gate after curfew. Borrin, the guard, has 22 HP, a sword, a shield and orders to
  stop her.
fight:
  fighters:
    - {foe: duelist, name: Isaude}
    - {foe: gate-guard, name: Borrin}
  rounds:
    - beats:
        - {by: Isaude, roll: initiative, dice: [11], outcome: rolled, text: "They roll initiative once, for the whole fight. Isaude throws 11 and adds 5, for 16."}
        - {by: Borrin, roll: initiative, dice: [9], outcome: rolled, text: "Borrin has no bonus and gets 9, so she acts first in every round."}
        - by: Isaude
          at: Borrin
          roll: striking
          defense: parry
          dice: [8, 14, 8]
          outcome: parried
          text: >-
            She lunges, with 8 on the die and her Attack Bonus of 7, for 15. Borrin is too slow to trust a dodge, so he parries, and catches the blade on his shield with
            an 18. That halves her 10 damage. His shield and armor stop all but 1 point, which leaves him 21 HP.
        - by: Borrin
          at: Isaude
          roll: shield-bash
          defense: dodge
          dice: [12, 13]
          outcome: dodged
          text: He swings the shield at her face with a 16. She dodges with a 19, and steps aside unhurt.
    - beats:
        - {by: Isaude, action: offensive, text: "As her turn starts, Isaude takes the Full Offensive Stance. She cannot dodge until her next turn."}
        - by: Isaude
          at: Borrin
          roll: striking
          defense: parry
          dice: [1, 12, 10, 6]
          choose: {reroll: yes}
          outcome: hit
          text: >-
            Her die shows a natural one, so she spends an SP and throws it again. With the stance's 3 she has 22, too much for his parry of 14.
            After a failed shield parry only the shield's AC counts, so 9 of her 11 damage gets through. He is down to 12 HP.
        - {by: Isaude, roll: extra-attack-check, dice: [7], outcome: earned, text: "The hit lets her try for an extra attack, and her AGI check of 13 beats DC 10."}
        - by: Isaude
          at: Borrin
          roll: striking
          defense: simo-strike
          dice: [5, 17, 6, 2]
          outcome: hit
          text: >-
            Her second cut is only a 15, and Borrin gambles on a Simo-Strike. His 21 beats it, so both blows land, and each of
            them loses 5 HP. He has 7 left.
        - {by: Isaude, roll: extra-attack-check, dice: [14], outcome: failed, text: "A third strike would take more than 20. She only ties it, and her turn is over."}
        - by: Borrin
          at: Isaude
          roll: trip
          defense: parry
          dice: [15, 6]
          outcome: knocked-down
          text: He hooks her ankle with a 19. Her stance forbids a dodge and her parry of 13 fails, so she falls prone.
        - {by: Borrin, roll: extra-attack-check, dice: [4], outcome: failed, text: "His check of 5 earns no extra attack."}
    - beats:
        - {by: Isaude, action: reflexive, text: "Isaude cannot strike from the ground, so she changes to the Full Reflexive Stance."}
        - {by: Isaude, action: get-up, text: Getting up takes her move.}
        - by: Borrin
          at: Isaude
          roll: striking
          defense: dodge
          dice: [16, 9]
          outcome: dodged
          text: Borrin cuts at her for a total of 20, but the stance lifts her dodge to 23.
    - beats:
        - {by: Isaude, action: drop-stance, text: Isaude drops the stance.}
        - by: Isaude
          at: Borrin
          roll: striking
          defense: parry
          dice: [20, 3]
          outcome: critical
          text: >-
            She rolls a natural 20, which no parry can stop. Her 5 damage is doubled, his armor leaves 8 of it, and he falls.
            She gains an SP, and the gate is hers.
