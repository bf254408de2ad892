# Steps by name. Each pair of 'let' steps shows in a roll's values where it was put.
house_rules:
  - change: conkle/procedure:damage
    before: {steps.damage: {let: before_damage, be: attack + 100}}
    after: {steps.damage: {let: after_damage, be: damage + 100}}
    add:
      steps.damage.modifiers: {add: +1D, for: Clean hit, when: past_block >= 10}
    reason: Beat the block by 10 for +1D damage.

  - change: conkle/procedure:grab
    after:
      steps.first-turn.steps.hold-gained:
        - {note: Say what you have hold of.}
        - {effect: you.posture, to: "'crouching'", rounds: 1}
    reason: Grappling is done low.

  - change: weg/procedure:strength-damage
    before: {steps.damage: {let: before_damage, be: attack + 100}}
    after: {steps.damage: {let: after_damage, be: damage + 100}}
    reason: We keep score.

  - change: weg/procedure:resist
    add:
      steps.resistance.modifiers: [{add: +1, if: The foe is a veteran, input: veteran}]
    reason: Veterans last longer.

  - change: adnd/procedure:hit-or-miss
    before: {steps.attack-roll: {let: before_attack, be: thac0 + 100}}
    after: {steps.attack-roll: {let: after_attack, be: attack + 100}}
    reason: We keep score.

  - change: adnd/procedure:nerve-touch
    before: {steps.saved: {note: The foe grits their teeth., when: save == foe_save}}
    reason: A near thing should show.

  - change: geomancy/procedure:damage-roll
    before: {steps.damage: {let: before_damage, be: attack + 100}}
    after: {steps.damage: {let: after_damage, be: damage + 100}}
    reason: We keep score.

  - change: geomancy/trip
    before: {steps.offer-extra-attack: {effect: foe.disarmed, to: yes, rounds: 1}}
    reason: Whoever falls drops their weapon.
