name: Disarm
pose: disarm
kind: disabling
summary: Make the foe drop what they hold.
stats: {difficulty: Moderate, effect: Foe drops an item}
tags: [move/disarm]
text: |
  You knock or twist a weapon, or any other object, out of the foe's hand. They drop it if your attack lands. You deal
  no damage. Picking it up again is one more [[action]].
outcomes:
  disarmed:
    label: The foe is disarmed
    short: Disarmed
    success: yes
    text: They drop the weapon or object.
    effects: [{effect: foe.disarmed, to: yes}]
steps:
  - use: technique
  - {outcome: disarmed, reads: "If it lands, the foe drops the weapon or object."}
examples:
  - text: Dara chops at a smuggler's wrist. Her 15 just reaches Moderate, his parry of 11 is too low, and his blaster hits the deck.
    set: {martial_arts: 5D, foe_parry: 3D}
    dice: [3, 3, 4, 2, 3, 4, 5, 2]
    outcome: disarmed
    values: {attack: 15, parry: 11}
rulings:
  - source: Disarm does not say how the foe gets the object back.
    ruling: Picking up the dropped object is one more action.
    why: Getting up from the floor costs one more action, and stooping for a weapon is no quicker.
    at_table: no
