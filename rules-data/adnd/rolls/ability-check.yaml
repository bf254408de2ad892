name: Ability check
summary: Roll your ability score or less.
text: |
  For a feat that rests on talent alone, the GM names one of your six abilities.
inputs:
  ability: {label: Ability, called: the ability, options: [strength, dexterity, constitution, intelligence, wisdom, charisma], default: dexterity}
main: [ability, dexterity]
steps:
  - let: score
    label: Ability score
    called: your ability score
    quiet: yes
    be: >-
      strength if ability == 'strength' else dexterity if ability == 'dexterity'
      else constitution if ability == 'constitution' else intelligence if ability == 'intelligence'
      else wisdom if ability == 'wisdom' else charisma
  - {use: ability-check, with: {score: score}}
  - {outcome: passed, reads: no}
examples:
  - text: A monk with Wisdom 12 tries to see through a ruse. He rolls a 13, and is fooled.
    set: {ability: wisdom, wisdom: 12}
    dice: [13]
    outcome: failed
