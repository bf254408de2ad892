- change: conkle/procedure:attack
  set: {steps.3.steps.2.when: attack + 1000 < block}
  reason: No block ever works.
- change: conkle/procedure:declare
  set: {steps.3.be: 77}
  reason: A full Move is very long.
- change: conkle/procedure:reach
  remove: {steps: [3]}
  reason: A crouching attack can hit an aerial foe.
- change: weg/procedure:resist
  add:
    steps.resistance.modifiers: [{add: +1000, for: Hardy foes}]
  reason: Fights were ending too soon.
- change: adnd/procedure:attack-roll
  set: {steps.attack.modifiers.2.add: +50}
  reason: Strength always lands the blow.
- change: geomancy/procedure:attack-roll
  set: {steps.2.dice: 1d2 + 10}
  reason: Strikes are steady.
