name: Full reaction
summary: Give up your whole round, and add your parry or dodge to every attack's difficulty.
aliases: [Full parry, Full dodge, Full defense]
text: |
  If you have done nothing else this round, you may make a parry or dodge your only [[action]]. Its total is then added to
  the [[term:difficulty]] of every attack on you until the round ends. An attack that falls short of the sum is stopped,
  and earns you a [[term:counterattack]].
reaction:
  when: foe.may_counter != you and you.all_actions == 1 and you.parry_total == 0 and not you.has_acted
  effects: [{effect: you.full_reaction, to: yes, rounds: 1}]
  sets: {foe_parry: you.defense}
costs: [{spend: actions_left, unit: action(s)}]
forbids:
  - {when: you.all_actions > 1 or you.has_acted or you.parry_total > 0, reason: It must be all that you do in the round.}
  - {when: count(you.reaction_skill) * you.multiplier <= you.penalty, reason: You have no dice left for it.}
exempt: [no-dice]
main: [reaction_skill]
outcomes:
  guarded: {label: Add it to the difficulty of each attack on you, short: Rolled, success: yes}
steps:
  - roll: guard
    label: Parry or dodge
    called: your total
    worked: Parry
    dice: reaction_skill
    if_no_dice: no-dice
    reads: Roll your parry or dodge.
    modifiers:
      - {add: reaction_skill, for: Force Point, when: force_point}
      - {from: roll-modifiers}
  - {use: complication, with: {face: guard.wild}}
  - use: pay-for-roll
  - {id: nothing-else, effect: you.full_reaction, to: yes, rounds: 1}
  - {id: total-stands, effect: you.parry_total, to: "max(guard, 1)", rounds: 1}
  - {outcome: guarded, show: [guard], reads: Add the total to the difficulty of every attack on you this round.}
