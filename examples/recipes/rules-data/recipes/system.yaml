name: Recipes
outcomes:
  failure: {label: Failure}
  partial: {label: Success at a cost, success: yes}
  success: {label: Success, success: yes}
  critical: {label: Critical success, success: yes}
# For the recipes that change fighters. A party file gives 'stats: {weapons: [Torch, Sword], resists: [fire]}', and the
# first weapon starts in hand.
inputs:
  max_hp: {label: Hit points, default: 10, whose: you}
  weapons: {label: Weapons carried, type: several, from: weapons, whose: you}
  resists: {label: Resists, type: several, options: &kinds [cutting, fire, cold], whose: you}
  weapon: {called: your weapon, from: you.weapons, fill: you.in_hand}
  foe_resists: {called: the foe's resistances, type: several, options: *kinds, whose: foe, fill: foe.resists}
condition:
  hp: {label: HP, default_from: you.max_hp, min: 0, max: you.max_hp}
  in_hand: {label: In hand, from: you.weapons}
fight:
  out: you.hp == 0
