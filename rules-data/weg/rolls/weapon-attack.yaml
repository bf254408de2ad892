name: Weapon attack
summary: An ordinary attack with a melee weapon.
stats: {difficulty: Easy}
tags: [weapon]
text: |
  Roll [[melee-combat]] against the weapon's own [[term:difficulty]]. If the foe parries or dodges, their total replaces
  it. A hit rolls your Strength plus the weapon's dice for a [[wound-levels|wound level]].
role: action
offered: you.armed
forbids:
  - {when: count(you.melee_combat) * you.multiplier <= you.penalty, reason: Your penalties leave you no dice for it.}
inputs:
  weapon_damage: {default: 1D}
  foe_armed: {fixed: no}
  foe_defense:
    label: Foe's defense
    called: the foe's defense
    options: {unarmed: Unarmed parry, armed: Parry with a weapon, dodge: Dodge}
    fill: "'armed' if foe.armed else 'unarmed'"
main: [melee_combat, foe_parry, foe_defense]
steps:
  - roll: attack
    called: your attack
    worked: Attack
    dice: melee_combat
    if_no_dice: no-dice
    reads: Roll your melee combat to attack.
    modifiers:
      - {add: melee_combat, for: Force Point, when: force_point}
      - {from: roll-modifiers}
      - add: +10
        for: Weapon against bare hands
        when: foe_parry != none and (foe_defense == 'unarmed' if foe_defends == 'parry' else foe_defends == 'block')
        reads: "{@add} against an unarmed parry"
  - {use: complication, with: {face: attack.wild}}
  - use: pay-for-roll
  - use: character-points
    as: attack
    with: {ahead: attack - difficulty, enough: 0, most: 0 if force_point or foe_parry != none else 2, left: points_left, what: "'your attack'"}
  - id: miss
    outcome: miss
    when: foe_parry == none and attack_margin < 0
    if_reads: the foe does not defend
    reads: You need only {not @when.verb} the weapon's difficulty.
  - use: foe-parries
    with:
      reply: [{use: answer-parry, with: {most: 0 if force_point else 2}}]
      ahead: -reply_margin
    reads: >-
      If the foe parries or dodges, they roll too.
      A total that {@foe-parries.stopped.be.verbs} yours stops the attack, and earns them a [[term:counterattack]]
      unless your attack was one.
  - {id: block-failed, outcome: miss, when: foe_defends != 'parry' and attack + reply_bonus < difficulty, reads: no}
  - {use: strength-damage, with: {bonus: weapon_damage, spent: attack_spent + reply_spent, foe_spent: parry_spent}}
  - {outcome_of: wound, reads: no}
