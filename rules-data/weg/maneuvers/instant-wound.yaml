name: Instant Wound
pose: body-blow
kind: disabling
summary: Wound the foe outright, however tough they are.
stats: {difficulty: Difficult, effect: Foe is wounded}
text: |
  You place a blow where it does the most harm. If your attack lands, the foe is [[wounded]]. You roll no damage, and
  neither Strength nor armor protects them. If they are hurt already, see [[repeated-wounds]].
inputs:
  foe_condition:
    options:
      unhurt: Unwounded
      wounded: Wounded
      wounded-twice: Wounded twice
      incapacitated: Incapacitated
      mortally-wounded: Mortally wounded
      killed: Killed
    by_hand: yes
outcomes:
  wounded: {label: The foe is wounded}
  wounded-twice: {label: The foe is wounded twice}
  incapacitated: {label: The foe is incapacitated}
  mortally-wounded: {label: The foe is mortally wounded}
  killed: {label: The foe is dead}
steps:
  - use: technique
  - {use: take-wound, with: {level: "'wounded'"}}
  - {let: becomes, be: "look_up('repeated-wounds', foe_condition, 'wounded')", quiet: yes, called: the foe's wound}
  - {outcome: wounded-twice, when: becomes == 'wounded-twice', reads: no}
  - {outcome: incapacitated, when: becomes == 'incapacitated', reads: no}
  - {outcome: mortally-wounded, when: becomes == 'mortally-wounded', reads: no}
  - {outcome: killed, when: becomes == 'killed', reads: no}
  - {outcome: wounded, reads: "If it lands, the foe is [[wounded]]. If they were hurt already, see [[repeated-wounds]]."}
examples:
  - text: Dara rolls 21 against a wounded guard who does not parry. He gets no roll to resist, and is wounded twice.
    set: {martial_arts: 5D, foe_parry: none, foe_condition: wounded}
    dice: [5, 4, 4, 5, 3]
    outcome: wounded-twice
rulings:
  - source: The source does not say whether the foe can resist the wound.
    ruling: The foe gets no roll to resist the wound.
    why: The wound is given as the direct result of the skill roll.
    at_table: no
