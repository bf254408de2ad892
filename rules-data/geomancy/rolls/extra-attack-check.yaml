name: Extra attack check
summary: One step up the ladder of extra attacks.
text: Roll this after a hit, to see whether you earn an [[term:extra-attack]].
inputs:
  rung:
    label: Which extra attack
    called: the number of this extra attack
    default: 1
    min: 1
    max: 20
    help: 1 for your first this turn, 2 for your second.
    fill: you.next_rung
role: action
offered: you.owed_check
exempt: [move]
main: [agility, rung]
outcomes:
  failed: {label: No extra attack, short: None, text: "Nothing bad happens, and the next character acts."}
  earned: {label: An extra attack is earned, short: Earned, success: yes, text: "Strike any foe in reach with your primary weapon. You can do nothing else with it."}
steps:
  - {let: dc, label: DC, called: the DC, be: 10 * rung, reads: "The DC is {@be.1} for your first extra attack, {2 * @be.1} for the second, and so on."}
  - roll: check
    dice: 1d20
    against: dc
    reads: Roll {@dice} + your AGI Skill bonus.
    modifiers:
      - {add: agility, for: AGI Skill, reads: no}
      - {add: agility / 2 - agility, for: Disabled, when: head_disabled and agility > 0}
  - {id: use-check, effect: you.owed_check, to: no}
  - {id: earn-strike, effect: you.extra_earned, to: rung, turns: 0, when: check > dc}
  - {outcome: earned, when: check > dc, reads: "If you {@when.verb} the DC, strike again. Otherwise your turn is over."}
  - {outcome: failed, reads: no}
examples:
  - text: You hit, and press for a second strike. Your 10 only equals the DC, so your turn is over.
    set: {agility: 2}
    dice: [8]
    outcome: failed
