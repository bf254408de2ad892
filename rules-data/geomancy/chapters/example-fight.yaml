name: An example fight
position: 900
summary: A duelist forces a gate that a guard is holding.
text: |
  Isaude, a duelist, means to pass a gate after curfew. Borrin, the guard, has a sword, a shield and orders to stop her.
fight:
  fighters:
    - {foe: duelist, name: Isaude}
    - {foe: gate-guard, name: Borrin}
  rounds:
    - beats:
        - {by: Isaude, roll: initiative, dice: [11], outcome: rolled, text: "Both roll initiative, once for the whole fight. Isaude gets 16."}
        - {by: Borrin, roll: initiative, dice: [9], outcome: rolled, text: "Borrin gets 9, so she acts first in every round."}
        - by: Isaude
          at: Borrin
          roll: striking
          dice: [8, 14, 8]
          outcome: parried
          text: >-
            She lunges with a 15, and he catches it on his shield with an 18. That halves her 10 damage, and his shield and armor
            stop all but 1 point. A parried strike earns no extra attack.
        - by: Borrin
          at: Isaude
          roll: shield-bash
          dice: [12, 13]
          outcome: dodged
          text: He swings the shield at her face with a 16. Her dodge of 19 beats it, so she steps aside unhurt.
    - beats:
        - by: Isaude
          at: Borrin
          roll: full-offensive-stance
          dice: [1, 12, 10, 6]
          choose: {reroll: yes}
          outcome: hit
          text: >-
            She goes all out, rolls a natural one, and spends an SP to roll again. Now her 22 is too much for his parry of 14.
            After a failed shield parry only the shield's AC counts, so he loses 9 HP.
        - {by: Isaude, roll: extra-attack-check, dice: [7], outcome: earned, text: "A hit lets her try for an extra attack, and her 13 beats DC 10."}
        - by: Isaude
          at: Borrin
          roll: striking
          dice: [5, 17, 3]
          outcome: parried
          text: Her second cut is only a 15. He parries with 21 and loses no HP, though his armor is dented again.
        - by: Borrin
          at: Isaude
          roll: striking
          dice: [15, 6, 7]
          outcome: hit
          text: >-
            He strikes back with a 19. Her stance forbids a dodge, and her parry of 13 fails, so she loses 6 HP.
        - {by: Borrin, roll: extra-attack-check, dice: [9], outcome: failed, text: "His try for an extra attack only ties DC 10, and that is not enough."}
    - beats:
        - by: Isaude
          at: Borrin
          roll: striking
          dice: [20, 4]
          outcome: critical
          text: >-
            She keeps her stance, and rolls a natural 20. He cannot parry that, and her 9 damage is doubled. His armor leaves
            16, so he falls. She gains an SP, and the gate is hers.
