name: Break a hold
aliases: [Escape a hold]
summary: Strength against the holder's Strength.
tags: [move/hold-escape]
text: |
  In a [[sustained-hold]], you may spend an action to start the turn's contest of Strength yourself, and must
  {@escape.free.when.verb} the holder's total. If you fail, there is no second contest when they act.
  [[grappling-defense]] and [[disengage]] improve your chances.
role: action
forbids: [{when: you.struggled, reason: "A hold has one contest a turn, and you have lost this turn's."}]
offered: you.held_by == foe
main: [strength, foe_strength, holder_pins]
steps:
  - use: get-up
  - {id: escape, use: escape}
  - {id: second-try, use: escape, as: second, when: knows_disengage, with: {spent: escape_cp_points}}
  - {outcome: still-held, reads: Otherwise the hold takes effect again.}
examples:
  - text: >-
      Mei strains against a guard's hold and rolls 12. He also rolls 12, and a tie is not enough, so she is still held.
    set: {strength: 3D, foe_strength: 3D}
    dice: [4, 4, 4, 3, 4, 5]
    outcome: still-held
