name: An example fight
position: 900
summary: A wrestler blocks a sword, throws its owner and locks his arm.
text: |
  Dunya, a fairground wrestler, means to leave town after curfew, and Osric of the gate guard draws his sword. She is a
  specialist, so she has one attack in the first round, two in the second and one in the third. He has one in each.
fight:
  fighters:
    - {foe: fairground-wrestler, name: Dunya, side: party}
    - {foe: gate-guard, name: Osric}
  rounds:
    - beats:
        - {by: Osric, roll: initiative, dice: [3], outcome: ready, text: Osric rolls a 3 for initiative.}
        - {by: Dunya, roll: initiative, dice: [7], outcome: ready, text: "Dunya rolls a 7. The lower number acts first, so the sword is already coming."}
        - by: Osric
          at: Dunya
          roll: weapon-attack
          defense: block
          dice: [16, 14]
          outcome: foe-blocks
          text: >-
            Before he rolls, Dunya says that she will block. His die shows 16, an easy hit. Hers shows 14, which succeeds
            even with bare hands against steel. When both succeed the lower die wins, so she slaps the blade aside. That
            was her only attack, and the round is over.
    - beats:
        - by: Dunya
          at: Osric
          roll: basic-throw
          dice: [6, 15, 3]
          outcome: thrown-down
          text: >-
            This time Dunya wins the initiative. Her block would let her try a lock, but she wants him on the ground first,
            and throws him for damage. She rolls a 6 and he a 15. Both hit, and again her die is the lower. The damage die
            shows 3, so with her rank and Strength he takes 6, most of it temporary.
        - by: Dunya
          at: Osric
          roll: basic-lock
          dice: [5, 11]
          outcome: locked
          text: >-
            A lock may follow a throw for damage, so her second attack traps his sword arm in both of hers. Against a prone
            man her 5 is enough. His 11 would hit if he were standing, but from the ground it misses.
        - by: Osric
          at: Dunya
          roll: escape-lock
          dice: [9, 16]
          outcome: held
          text: He can't swing a locked arm, so he spends his attack on an escape. His 16 hits, but so does her 9, and the lock holds.
    - beats:
        - by: Dunya
          at: Osric
          roll: strike
          dice: [10, 4]
          outcome: hit
          text: >-
            Osric has got one temporary point back, but Dunya is first again. Her arms are busy, so she uses a knee. He is
            prone and locked, and her 10 hits easily. The damage die shows 4, which makes 7, and he is out cold.
