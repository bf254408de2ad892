name: Advanced Throw
pose: throw-at-foe
kind: throw
summary: Throw one foe into another.
aliases: [Living missile]
stats: {rank: mastery, uses: 1 attack, to_hit: (see table), damage: (see table), effect: Hurts and fells two foes}
requires: [basic-throw]
tags: [move/throw]
forbids:
  - {when: abs(you.size.step - foe.size.step) > 1, reason: The foe must be within one size category of you.}
text: |
  When you throw a foe for distance with [[basic-throw]], you can aim it at a second foe within the throw's range.

  Once the throw succeeds, roll to hit the second foe. Use your martial arts [[thac0]], with your Dexterity missile
  adjustment in place of Strength. On a hit, the second foe takes the same damage dice as the first. It must also
  save against [[knockdown]], or both of them fall [[prone]]. On a miss, only the thrown foe is hurt.
rulings:
  - source: The second foe's damage depends on the thrown one in a way that isn't spelled out, and a miss isn't covered.
    ruling: Roll the throw's damage dice again for the second foe. A miss spares it.
    why: They are the only damage dice that the throw has.
    at_table: no
  - source: The source doesn't say whether the second roll uses an attack.
    ruling: The roll to hit the second foe is part of the throw, and costs no further attack.
    why: You make only one movement.
  - source: Sticking Touch helps against one foe and hinders against all others, and this skill attacks two.
    ruling: >-
      If your Sticking Touch is on the foe that you throw, the throw gains its bonus and the roll against the second foe
      takes its penalty.
    why: You aim while your hand is still on the first foe.
inputs:
  second_ac: {label: Second foe's AC, called: the second foe's AC, default_from: foe_ac, min: -20, max: 20}
  second_save: {label: Second foe's saving throw, called: the second foe's saving throw, default_from: foe_save, min: 1, max: 30}
main: [thac0, foe_thac0, second_ac]
outcomes:
  thrown-wide: {label: "Thrown, but past the second foe", short: Thrown wide, success: no, text: Only the thrown foe is hurt.}
  collision: {label: The second foe is hit but stays up, short: Both hurt, success: yes}
  both-down: {label: Both foes go down, short: Both down, success: yes, text: "Both are [[prone]].", effects: [{effect: foe.prone, to: yes}]}
steps:
  - {use: throw, with: {for_damage: no}}
  - {id: lands-prone, note: "The thrown foe lands [[prone]].", when: falls, reads: no}
  - {id: stays-prone, effect: foe.prone, to: yes, when: falls}
  - roll: aim
    label: Attack on the second foe
    worked: Second attack
    dice: 1d20
    against: thac0 - second_ac
    reads: "Roll {@dice} to hit the second foe. You need to reach {@against}, adding:"
    modifiers:
      - {add: rank.to_hit, for: Rank, reads: your rank bonus and Dexterity missile adjustment}
      - {add: reflexes.reaction, for: Dexterity, reads: no}
      - {from: attack-modifiers}
      - {add: -4, for: "Your touch was on the thrown foe, so its bonus becomes a penalty", when: sticking == 'this-foe'}
  - {outcome: thrown-wide, when: aim.natural == 1 or (aim.natural < 20 and aim.margin < 0), reads: "If you {@when.verb3} that number, you miss. A natural {@when.2} always hits, and a natural {@when.bound} always misses."}
  - {roll: second_damage, label: Damage to the second foe, dice: throw_dice, reads: "If you hit, roll the throw damage again for the second foe."}
  - {use: split-damage, as: second, with: {total: second_damage}, reads: no}
  - {id: second-foe-hurt, note: "The second foe takes {second_damage} damage: {second_real} real and {second_temporary} temporary.", reads: no}
  - {roll: footing, label: Second foe's save against knockdown, by: foe, dice: 1d20, against: second_save, reads: "The second foe rolls {@dice} against knockdown. If that {not @collision.when.verbs} its saving throw, both foes fall prone."}
  - {outcome: collision, when: footing.margin >= 0, reads: no}
  - {outcome: both-down, reads: no}
examples:
  - text: A master throws a guard, since her 9 is lower than his 14, and he takes 4 damage. Her 12 sends him into the sergeant, who takes 5 and fails her save on a 6. Both go down.
    set: {thac0: 15, rank: mastery, foe_thac0: 17, second_ac: 5, foe_save: 13}
    dice: [9, 14, 4, 15, 12, 5, 6]
    outcome: both-down
    values: {damage: 4, second_damage: 5}
