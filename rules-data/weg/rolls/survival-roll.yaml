name: Survival roll
summary: Whether a mortally wounded character lives through the round.
aliases: [Death roll]
text: Roll at the end of every round for a character who is [[mortally-wounded]].
role: tool
offered: you.dying
inputs:
  rounds:
    label: Rounds mortally wounded
    called: the number of rounds spent mortally wounded
    default: 3
    min: 1
    max: 20
    fill: you.rounds_dying + 1
main: [rounds]
outcomes:
  dies: {label: The character dies, short: Dies, success: no, effects: [{effect: you.wound, to: killed}]}
  survives: {label: The character holds on, short: Survives, success: yes, text: Roll again at the end of the next round.}
steps:
  - {roll: survival, called: the total, dice: 2D, wild: off, against: rounds, reads: "Roll {@dice}, with no wild die."}
  - outcome: dies
    when: survival < rounds
    reads: The character dies if the total {@when.verbs} the number of rounds spent mortally wounded.
  - {outcome: survives, reads: Otherwise roll again at the end of the next round.}
rulings:
  - source: The base rule does not say whether this roll has a wild die, or where the count starts.
    ruling: A survival roll has no wild die, and the round of the injury counts as the first.
    why: It measures time running out, not skill.
