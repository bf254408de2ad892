name: Skill roll
summary: Roll any die code against a difficulty.
aliases: [Dice roll, Attribute roll]
stats: {difficulty: Moderate}
text: Use this for whatever has no rule of its own, such as a climb or a leap. The GM sets the [[term:difficulty]].
role: tool
offered: no
inputs:
  pool: {label: Die code, called: the skill or attribute, type: dice, default: 4D}
main: [pool, difficulty, actions]
steps:
  - roll: total
    called: your total
    dice: pool
    against: difficulty
    if_no_dice: no-dice
    reads: Roll the skill or attribute.
    modifiers:
      - {add: pool, for: Force Point, when: force_point}
      - {from: roll-modifiers}
  - {use: complication, with: {face: total.wild}}
  - use: pay-for-roll
  - use: character-points
    as: roll
    with: {ahead: total - difficulty, enough: 0, most: 0 if force_point else 2, left: points_left, what: "'this roll'"}
  - {outcome: failed, when: roll_margin < 0, reads: no}
  - {outcome: succeeded, reads: "You succeed if your total {not @failed.when.verbs} the difficulty."}
examples:
  - text: Dara rolls 4D+2 for an Easy climb, in a group that uses the canceling wild die. It shows 1, and takes her 6 with it. The other dice and her pips come to 9, and she slips.
    set: {pool: 4D+2, difficulty: 10, wild_die: cancel}
    dice: [1, 6, 4, 3]
    outcome: failed
    values: {total: 9}
