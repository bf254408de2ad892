name: Ability Check
summary: Roll your ability score or less.
text: |
  Roll 1d20. You succeed if it shows no more than the ability score that the GM names.
inputs:
  ability: {label: Ability, called: the ability, options: [strength, dexterity, constitution, intelligence, wisdom, charisma], default: dexterity}
main: [ability, dexterity]
outcomes:
  failed: {label: The check fails, short: Fails, success: no}
  passed: {label: The check succeeds, short: Succeeds, success: yes}
steps:
  - let: score
    label: Ability score
    called: your ability score
    reads: no
    be: >-
      strength if ability == 'strength' else dexterity if ability == 'dexterity'
      else constitution if ability == 'constitution' else intelligence if ability == 'intelligence'
      else wisdom if ability == 'wisdom' else charisma
  - {roll: check, label: Check, dice: 1d20}
  - {outcome: passed, when: check <= score}
  - {outcome: failed}
examples:
  - text: With Wisdom 12, a 13 fails.
    set: {ability: wisdom, wisdom: 12}
    dice: [13]
    outcome: failed
