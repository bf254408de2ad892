name: An example fight
position: 900
summary: Three turns between a quick kicker and a strong wrestler.
text: |
  Mei, a tournament kicker, finds her way off the docks barred by Bruno, a wrestler. She is much the faster. He is
  stronger, and needs only to get his hands on her.
fight:
  fighters:
    - {foe: tournament-kicker, name: Mei}
    - {foe: dockside-wrestler, name: Bruno}
  rounds:
    - beats:
        - text: >-
            Bruno declares a Throw, at initiative 2D+2. Mei answers with a Flying Kick at 5D. He is slower and starts
            first, but she [[interrupt|interrupts]] as he steps in.
        - by: Mei
          at: Bruno
          roll: flying-kick
          dice: [4, 3, 5, 2, 3, 4, 3, 4, 3, 4, 5, 3, 4, 3, 4, 3, 4]
          outcome: stunned
          text: Her kick gets past his block, but a margin of 2 leaves him only [[stunned]].
        - by: Bruno
          at: Mei
          roll: throw
          dice: [3, 5, 2, 4, 2, 5, 3, 4]
          outcome: blocked
          text: Bruno finishes his action, a die short for the stun. Mei blocks it.
    - beats:
        - text: Bruno declares another Throw. Mei, growing careless, picks a Roundhouse Kick at 4D and interrupts again.
        - by: Mei
          at: Bruno
          roll: roundhouse-kick
          dice: [2, 1, 3, 1, 2, 5, 6]
          outcome: blocked
          text: This time he gets an arm in the way.
        - by: Bruno
          at: Mei
          roll: throw
          dice: [5, 6, 5, 3, 2, 4, 1, 3, 4, 3, 5, 2, 5, 5, 4, 6, 4, 3]
          outcome: unhurt
          text: >-
            He catches her and heaves. She suffers a [[knockdown]], but [[breakfall]] lets her resist with Dexterity, and
            she lands unhurt.
    - beats:
        - by: Mei
          action: get-up
          text: >-
            Mei gets up before he can [[pin]] her, and thanks to Breakfall loses no initiative. Bruno's stun has worn off.
            He declares a Bear Hug at 1D+2, and she a Foot Sweep at 3D.
        - by: Mei
          at: Bruno
          roll: foot-sweep
          dice: [3, 4, 4, 5, 3, 3, 2, 5, 5, 4, 6, 4, 3, 2, 4, 3]
          outcome: wounded
          text: >-
            She interrupts once more and takes his legs away. [[wounded|Wounded]], he loses the rest of the turn, so the
            Bear Hug never comes, and Mei walks on.
