name: Skill check
summary: A d20 and a skill against a DC.
text: Use this for any task that has no move of its own. The DM names the skill and sets the [[dc]].
inputs:
  skill: {label: Skill, called: your skill, default: 4, min: -50, max: 100}
  dc: {label: DC, called: the DC, default: 15, min: 0, max: 200}
main: [skill, dc]
outcomes:
  succeeded: {label: You succeed, short: Succeeds, success: yes}
  critical: {label: Critical success, short: Critical, text: You do it exceptionally well.}
role: action
steps:
  - roll: check
    called: your total
    dice: 1d20
    against: dc
    reads: Roll {@dice} + your skill. You succeed if you {not @failed.when.verb} the [[dc]].
    modifiers:
      - {add: skill, for: Skill, reads: no}
      - {add: skill / 2 - skill, for: Disabled, when: (disabled or head_disabled) and skill > 0}
  - {use: sp-reroll, with: {throw: check, poor: check < dc or check.natural == 1}}
  - {let: is_critical, quiet: yes, called: you rolled a critical, be: check.natural >= critical_from}
  - {outcome: fumble, when: check.natural == 1, say: "The DM picks a [[mishaps|mishap]].", reads: "A natural {@when.bound} always fails, and is a [[critical-failure]]."}
  - {id: gain-sp, note: "You gain 1 [[sp]].", when: is_critical, reads: "If your [[natural-roll]] {@is_critical.be.verbs} {critical_from}, you earn {@earn-sp.add.1} [[sp]], and a success is a critical one."}
  - {id: earn-sp, effect: you.sp_left, add: 1, when: is_critical}
  - {outcome: failed, when: check < dc, reads: no}
  - {outcome: critical, when: is_critical, reads: no}
  - {outcome: succeeded, reads: no}
examples:
  - text: You try a master's lock, at DC 30. A natural 20 with skill 6 makes only 26. The lock holds, but you gain 1 SP.
    set: {skill: 6, dc: 30}
    dice: [20]
    outcome: failed
    values: {check: 26}
