name: Survival roll
aliases: [Mortal wound save]
summary: Cling to life for another turn.
text: |
  Make this roll as each turn ends while you are [[mortally-wounded]].
role: tool
offered: you.dying and not you.held_on
inputs:
  turns:
    label: Turns spent mortally wounded
    called: the turns spent mortally wounded
    default: 3
    min: 1
    main: yes
    fill: you.turns_dying + 1
outcomes:
  dies: {label: You die, short: Dead, success: no, effects: [{effect: you.wound, to: killed}]}
  lives:
    label: You hold on
    short: Alive
    success: yes
    text: Roll again next turn.
    effects: [{effect: you.held_on, to: yes, rounds: 1}]
steps:
  - {roll: survival, called: the total, dice: 2D, wild: off, against: turns, reads: "Roll {@dice}, with no wild die."}
  - {outcome: dies, when: survival < turns, reads: "You die if the total {@when.verbs} the number of turns spent mortally wounded."}
  - {outcome: lives, reads: Otherwise roll again at the end of the next turn.}
