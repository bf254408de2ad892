name: Disengage
pose: disengage
kind: grab
summary: A second try at breaking a hold.
stats: {xp: 3, initiative: +1D, attack: +0, move: -4 m}
requires: [{stat: brawl, at_least: 4D}, {stat: dexterity, at_least: 4D}]
tags: [move/hold-escape]
text: |
  You twist against the grip. If your Strength roll fails to break a [[sustained-hold]] this turn, you and the holder
  roll a second time.
forbids: [{when: you.struggled, reason: "A hold has one contest a turn, and you have lost this turn's."}]
offered: you.held_by == foe
main: [strength, foe_strength, holder_pins]
steps:
  - use: declare
  - id: first-try
    use: escape
  - {id: second-try, use: escape, as: second, with: {spent: escape_cp_points}, reads: "If you are still held, both roll once more in the same way."}
  - {outcome: still-held, reads: no}
examples:
  - text: A guard has Mei in a hold, and her first try loses 9 to 12. She twists again, wins 13 to 10, and is free.
    set: {strength: 3D, foe_strength: 3D}
    dice: [3, 3, 3, 4, 4, 4, 4, 4, 5, 2, 4, 4]
    outcome: free
