name: Dislocate Limb
pose: dislocate
kind: grab
summary: Wrench a limb out of its socket.
stats: {xp: 3, initiative: -1D, attack: +0, damage: +1D, move: +2 m}
requires: [{stat: brawl, at_least: 6D}, {stat: dexterity, at_least: 3D}]
tags: [disables-limb]
text: |
  If the foe is [[hurt]], one limb is out of joint. They cannot use it, and attack with the others at
  {@attack-roll.dislocated-limb.add}. They may spend 1 [[willpower|Willpower]] to force it back in. They then have
  {@initiative.limb-just-reset.add} initiative for the next turn, and {@damage.limb-reset.add} damage for the rest of
  the fight.
steps:
  - use: strike
    with:
      after_damage:
        - id: limb-useless
          note: >-
            One limb is useless and they attack at {@attack-roll.dislocated-limb.add}. Resetting it costs 1
            [[willpower|Willpower]], {@initiative.limb-just-reset.add} initiative next turn, and {@damage.limb-reset.add}
            damage for the rest of the fight.
          when: wound != 'unhurt'
          reads: no
        - {id: dislocated, effect: foe.limb, to: dislocated, when: wound != 'unhurt'}
rulings:
  - source: Nothing says when the limb is dislocated, or how long the −2D damage lasts.
    ruling: >-
      Only an attack that [[hurt|hurts]] the foe dislocates a limb. Once it is reset, the damage penalty lasts until the
      fight ends.
    why: Joint Break and Neckbreaker also need damage to take effect.
    at_table: no
