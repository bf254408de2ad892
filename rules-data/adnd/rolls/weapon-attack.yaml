name: Weapon attack
summary: A blow with a sword, a club, claws or fangs.
tags: [weapon]
offered: you.armed
text: |
  Roll to hit as for a [[roll:strike]], with {@strike.hit-or-miss.armed-against-unarmed.add} to hit and
  {@strike.blow.armed-against-unarmed.add} to damage against an unarmed foe. All of the damage is [[real-damage|real]].
  Martial arts add nothing, unless the weapon is one that you wear.
rulings:
  - source: Weapons are left to the base game, where each has a knockdown die of its own.
    ruling: A weapon's knockdown die is {@strike.knockdown_die.be.2}, unless your game gives it another.
    why: This book has no list of weapons.
inputs:
  rank: {fixed: proficiency}
  atemi: {fixed: 0}
  real_share: {fixed: all}
  weapon: {label: Weapon's damage, help: Give the dice for the foe's size., default: 1d8, or_none: no, by_hand: yes, fill: you.weapon_damage if count(you.weapon_damage) > 0 else 1d8}
  weapon_bonus: {label: Weapon's magic bonus}
  foe_unarmed: {label: The foe is unarmed, default: yes, by_hand: yes}
main: [thac0, foe_ac, weapon]
steps:
  - use: strike
    reads: >-
      Roll {@attack-roll.attack.dice} with your Strength bonus and any [[attack-modifiers|attack]] and [[target-modifiers|target modifiers]], and
      {@attack-roll.hits.be.verb3} your THAC0 − the foe's AC. A [[natural-roll|natural roll]] of {@attack-roll.hits.be.bound} always hits, and a natural {@attack-roll.hits.be.2} always misses.
      If you hit, roll the weapon's damage and add your Strength bonus. A hit always does at least {@strike.final-damage.be.1}. Against an unarmed foe,
      add {@strike.armed-against-unarmed.add} to both rolls. Check for a [[knockdown]]. If your natural die
      {@strike.is-critical.be.verbs} {@ranks.proficiency.critical}, {'there is still no' if criticals == 'off' else 'check for a'} [[critical-hit]].
examples:
  - text: A guard with THAC0 19 swings a sword at an unarmed monk with AC 7. His 8 is enough, and he does 5 + 4 damage.
    set: {thac0: 19, foe_ac: 7, weapon: 1d8}
    dice: [8, 5]
    outcome: hit
    values: {damage: 9, real: 9}
