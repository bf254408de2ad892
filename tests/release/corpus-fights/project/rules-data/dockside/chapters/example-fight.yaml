name: An example fight
text: Nell meets a bruiser on the quay.
fight:
  fighters:
    - {name: Nell, stats: {skill: 3D}, maneuvers: [Jab], condition: {luck_left: 1}}
    - {foe: bruiser, name: Osk}
  rounds:
    - beats:
        - by: Nell
          at: Osk
          roll: jab
          dice: [1, 1, 2, 2, 2, 2, 4, 4, 3]
          choose: {again: yes}
          outcome: hit
          values: {attack: 11}
          text: Her first try falls short, so she spends her Luck and hurts him.
        - {by: Osk, at: Nell, roll: grab, dice: [6, 5, 2, 2, 2], outcome: held, text: He gets hold of her.}
    - beats:
        - {by: Nell, at: Osk, roll: escape, dice: [1, 2, 3, 3, 3], outcome: free, text: She twists free.}
        - {by: Osk, condition: {footing: prone}, text: He slips on a fish.}
        - {by: Osk, action: get-up, text: He gets up.}
        - {text: The watch arrives.}
