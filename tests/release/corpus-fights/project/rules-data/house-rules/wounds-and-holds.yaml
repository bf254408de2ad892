house_rules:
  # We changed both of weg's tables, so that the book and the roller agree.
  - change: weg/table:repeated-wounds
    set: {rows.wounded-twice.becomes: Mortally wounded}
    reason: A third wound is mortal.
  - change: weg/table:wound-track
    set: {rows.wounded-twice.wounded: Mortally wounded}
    reason: A third wound is mortal.

  # In conkle, each of these is on one table only.
  - change: conkle/table:stacking-wounds
    set: {rows.wounded-twice.becomes: Mortally wounded}
    reason: A third wound is grave.
  - change: conkle/table:wound-track
    set: {rows.incapacitated.mortally_wounded: Killed}
    reason: The helpless don't survive a mortal blow.

  - change: conkle/table:hold-bonuses
    set: {rows.pin.bonus: +2D}
    reason: Pins never ended.
  - change: conkle/procedure:keep-hold
    add:
      steps.grip.modifiers: [{add: +1, for: Leverage}]
    reason: The holder has the better footing.
  - change: conkle/procedure:escape
    add:
      steps.struggle.modifiers: [{add: +2, for: Desperation}]
    after: {steps.grip: {let: strain, be: struggle - grip}}
    reason: Nobody likes to be held.

  - change: weg/procedure:hold
    before: {steps.broke-free: {let: strain, be: struggle - grip}}
    reason: We like to see how close it was.
  - change: weg/procedure:grip-contest
    add:
      steps.grip.modifiers: [{add: +1, for: Leverage}]
    reason: The holder has the better footing.

  - change: adnd/procedure:lock-holds
    after: {steps.held: {effect: foe.armed, to: no}}
    reason: A lock makes them drop their weapon.
  - change: adnd/procedure:struggle
    before: {steps.contest: {note: Both of you strain.}}
    reason: For colour.
