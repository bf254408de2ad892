name: Neckbreaker
pose: neckbreaker
aliases: [Neck Breaker, Neck Snap]
kind: grab
summary: Any damage at all paralyzes or kills.
stats: {xp: 5, initiative: +0, attack: +0, damage: +3D, move: 0 m (fixed), willpower: 2}
requires: [{stat: brawl, at_least: 3D}, joint-break]
tags: [killing-damage]
text: |
  You wrench the foe's head around, always for [[killing-damage]]. If they are [[hurt]] at all, their neck breaks, and
  the GM decides whether they are paralyzed or dead. You need not be holding them first.
outcomes:
  stunned: &broken-neck
    label: "Hit: the foe's neck is broken"
    short: Broken neck (a stun)
    text: They are paralyzed or dead, as the GM decides.
  knocked-out: {<<: *broken-neck, short: Broken neck (out cold)}
  wounded: {<<: *broken-neck, short: Broken neck (a wound)}
  wounded-twice: {<<: *broken-neck, short: Broken neck (second wound)}
  incapacitated: {<<: *broken-neck, short: Broken neck (incapacitated)}
  mortally-wounded: {<<: *broken-neck, short: Broken neck (mortal wound)}
steps:
  - use: strike
    with:
      after_damage:
        - id: neck-broken
          note: Any damage is enough to break the neck.
          when: wound != 'unhurt'
          reads: no
        - {id: broken, effect: foe.broken_neck, to: yes, when: wound != 'unhurt'}
rulings:
  - source: The requirement is printed as "3DD", yet Joint Lock, two steps before it, needs Brawl 6D.
    ruling: In practice you need Brawl 6D to learn this, since [[joint-lock]] comes first.
    why: The intended figure cannot be recovered, and the prerequisite sets the real limit.
  - source: The victim is paralyzed or dead, with no way to tell which.
    ruling: The GM chooses whether a foe with a broken neck is paralyzed or dead.
    why: The text offers no roll to decide between the two.
    at_table: no
