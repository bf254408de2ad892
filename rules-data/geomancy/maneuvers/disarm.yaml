name: Disarm
pose: sword-disarm
kind: offensive
free: yes
summary: Knock the foe's weapon out of reach.
stats: {used: turn, rolls: strike, effect: Foe drops a weapon}
tags: [move/disarm]
text: |
  Roll to [[striking|strike]] a foe who is at most one [[size-class]] larger than you. They defend as usual. If you hit, you
  deal no damage, but their weapon lands 5 feet away in a [[scatter|random direction]] (roll a d8). It takes them a full turn
  to pick it up and ready it.
outcomes:
  parried: {text: They keep their weapon.}
  disarmed:
    label: The foe is disarmed
    short: Disarmed
    success: yes
    effects: [{effect: foe.disarmed, to: yes, when: not foe.on_tied_turn}, {effect: foe.disarm_due, to: yes, when: foe.on_tied_turn}]
forbids:
  - {when: foe.size_class - you.size_class >= 2, reason: The foe is too large to disarm.}
steps:
  - {outcome: not-allowed, when: too_large, say: The foe is too large to disarm., reads: "The foe must be no more than one [[size-class]] larger than you."}
  - use: strike
  - {outcome: parried, when: is_parried, reads: no}
  - {table: direction, from: scatter, reads: "If you hit and they do not parry, they are disarmed. Roll a d8 for the [[scatter|direction]] in which the weapon falls."}
  - {use: offer-extra-attack, with: {felled: is_felled}}
  - outcome: disarmed
    say: Their weapon lands 5 feet to the {direction}. It takes them a full turn to pick it up and ready it.
    reads: no
examples:
  - text: You flick at a guard's sword with a 17. His parry of 17 only ties, and the sword clatters down 5 feet to the east.
    set: {attack_bonus: 4, foe_defense: parry, foe_bonus: 2}
    dice: [13, 15, 3]
    outcome: disarmed
    values: {attack: 17, foe_roll: 17}
rulings:
  - source: The source does not say whether a disarm also deals damage.
    ruling: A disarm deals no damage.
    why: The moves that do deal damage, such as Shield Bash, say how much.
    at_table: no
  - source: The source names only a dodge and a parry as the foe's answers.
    ruling: The foe may answer a disarm with a Simo-Strike, but it does not save their weapon.
    why: A disarm is rolled as a strike, and any strike can be met with a Simo-Strike.
  - source: The source does not say what a disarmed fighter can still do, and there is no rule for an unarmed blow.
    ruling: >-
      A disarmed fighter cannot strike, parry, Bull Rush or Charge with that weapon. They can still dodge, cast, and use a
      shield. One who has Two Weapon Fighting can strike with their off hand.
    why: Each of those moves adds the bonus or the skill of a weapon in hand.
