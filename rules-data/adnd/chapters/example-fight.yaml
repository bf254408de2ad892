name: An example fight
position: 900
summary: A wrestler blocks a sword, throws its owner and locks his arm.
text: |
  Dunya, a fairground wrestler, means to leave town after curfew, and Osric of the gate guard draws his sword. She is a
  specialist, so she has one attack in the first round, two in the second and one in the third.
fight:
  fighters:
    - {foe: fairground-wrestler, name: Dunya}
    - {foe: gate-guard, name: Osric}
  rounds:
    - beats:
        - {by: Osric, roll: initiative, dice: [3], outcome: ready, text: Osric rolls a 3 for initiative.}
        - {by: Dunya, roll: initiative, dice: [7], outcome: ready, text: "Dunya rolls a 7. The lower number acts first, so the sword is already coming."}
        - by: Dunya
          at: Osric
          roll: basic-parry
          dice: [14, 13]
          outcome: blocked
          text: >-
            She spends her attack on a block. His swing would hit. Her bonuses only just make up for meeting steel with
            bare hands, but her 13 succeeds and is the lower die. She has no attack left for a lock.
    - beats:
        - by: Dunya
          at: Osric
          roll: basic-throw
          dice: [6, 15, 3]
          outcome: thrown-down
          text: >-
            This time Dunya wins the initiative, and throws him for damage. Both hit, and her die is the lower. He lands at
            her feet and takes 6 damage, most of it temporary.
        - by: Dunya
          at: Osric
          roll: basic-lock
          dice: [5, 11]
          outcome: locked
          text: >-
            A lock may follow a throw for damage, so her second attack traps his sword arm in both of hers. Lying prone
            helps her roll and spoils his.
        - by: Osric
          at: Dunya
          roll: escape-lock
          dice: [9, 16]
          outcome: held
          text: He can't swing a locked arm, so he spends his attack on an escape. Both hit, but hers is the lower die again.
    - beats:
        - by: Dunya
          at: Osric
          roll: strike
          dice: [10, 4]
          outcome: hit
          text: >-
            Osric has got one temporary point back, but Dunya is first again. Her arms are busy, so she uses a knee. He is
            prone and locked, which makes it easy, and 7 damage knocks him out.
