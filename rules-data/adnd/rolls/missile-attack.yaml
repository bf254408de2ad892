name: Missile attack
summary: A shot from a bow or sling, or a thrown weapon.
aliases: [Ranged attack, Shoot]
tags: [weapon, missile]
offered: count(you.missile_damage) > 0
text: |
  Roll to hit with your Dexterity missile adjustment in place of rank and Strength. The GM adds the base game's
  modifiers for range and cover. A prone foe is {-@the-foe-is-prone.add} harder to hit, and a helpless one
  {@the-foe-is-helpless.add.1} easier. All of the damage is [[real-damage|real]].

  Only [[arrow-parry]] and [[parry-all-arrows]] can block a missile.
rulings:
  - source: Missiles can be parried, but shooting is left to the base game.
    ruling: In this book a shot takes one attack. Use your weapon's rate of fire instead if your game gives one.
    why: This book has no list of weapons.
inputs:
  missile: {label: Missile's damage, called: the missile's damage, type: dice, default: 1d6, fill: you.shot_damage if count(you.shot_damage) > 0 else 1d6}
  foe_prone: {label: The foe is prone, called: the foe is prone, type: yes-no, fill: foe.prone}
main: [thac0, foe_ac, missile]
steps:
  - {use: abilities}
  - {id: opening-passes, effect: you.opening, to: nobody}
  - roll: attack
    label: Attack
    worked: Attack
    dice: 1d20
    against: thac0 - foe_ac
    reads: "Roll {@dice} to hit. You need to {@hits.be.verb3} your THAC0 − the foe's AC, adding:"
    modifiers:
      - {add: reflexes.reaction, for: Dexterity, reads: your Dexterity missile adjustment}
      - {add: -2, for: The foe is prone, when: foe_prone and not foe_helpless}
      - {add: +4, for: The foe is helpless, when: foe_helpless}
      - {add: +2, for: The foe is in agony, when: foe_in_pain}
      - {add: -2, for: You are in agony, when: in_pain}
      - {add: situation, for: The situation, reads: any modifiers for range and cover}
  - {let: hits, be: attack.natural == 20 or (attack.natural > 1 and attack.margin >= 0), quiet: yes}
  - {outcome: miss, when: not hits, reads: "If you fall short, you miss. A [[natural-roll|natural roll]] of {@hits.be.bound} always hits, and a natural {@hits.be.2} always misses."}
  - {use: foe-block, with: {missile: yes}}
  - {id: is-critical, let: critical, be: criticals != 'off' and attack.natural >= 18 and (criticals == 'natural' or attack.margin >= 5), quiet: yes}
  - roll: shot
    label: Damage
    worked: Damage
    dice: missile
    reads: "Roll the missile's damage. A hit always does at least {@final-damage.be.1}. Add:"
    modifiers:
      - {add: missile - pips(missile), for: Critical hit, when: critical, reads: "its dice again for a [[critical-hit]], if your natural die {@is-critical.be.verbs} {@is-critical.be.1} and you hit by {@is-critical.be.2 if criticals == 'margin' else 0} or more"}
  - {id: final-damage, let: damage, be: "max(1, shot)", quiet: yes}
  - {id: damage-taken, note: "The foe takes {damage} damage.", reads: no}
  - {id: damage-lasts, effect: foe.damage_taken, add: damage}
  - {id: critical-hit, outcome: critical, when: critical, reads: no}
  - {outcome: hit, reads: no}
examples:
  - text: An archer with THAC0 17 and Dexterity 16 needs a 10 against AC 6. She rolls just that, and the arrow does 4 damage.
    set: {thac0: 17, dexterity: 16, foe_ac: 6}
    dice: [10, 4]
    outcome: hit
    values: {damage: 4}
