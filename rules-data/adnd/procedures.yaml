abilities:
  name: Ability adjustments
  steps:
    - {table: build, from: strength-adjustments, at: strength, quiet: yes}
    - {table: exceptional, from: exceptional-strength, at: exceptional_strength, when: strength == 18 and exceptional_strength > 0, quiet: yes}
    - {table: reflexes, from: dexterity-adjustments, at: dexterity, quiet: yes}
    - {let: strength_to_hit, be: exceptional.to_hit if strength == 18 and exceptional_strength > 0 else build.to_hit, called: your Strength bonus, quiet: yes}
    - {let: strength_damage, be: exceptional.damage if strength == 18 and exceptional_strength > 0 else build.damage, called: your Strength bonus, quiet: yes}

# Needs `abilities` before it. Sets `attack` and `hits`.
attack-roll:
  name: Attack roll
  parameters: {target_ac: foe_ac, extra: []}
  steps:
    - roll: attack
      label: Attack
      called: your attack
      worked: Attack
      dice: 1d20
      against: thac0 - target_ac
      modifiers:
        - {add: rank.to_hit, for: Rank, reads: your rank bonus}
        - {add: strength_to_hit, for: Strength}
        - {from: extra}
        - {from: attack-modifiers}
    - let: hits
      be: attack.natural == 20 or (attack.natural > 1 and attack.margin >= 0)
      called: you hit
      opposite: you miss
      quiet: yes

# Sets `real` and `temporary` from a damage total.
split-damage:
  name: Real and temporary damage
  parameters: {total: required, all_real: no}
  steps:
    - let: real
      label: Real damage
      be: total if all_real else total * max(rank.least_real, min(real_share.percent, rank.most_real)) / 100
      reads: A quarter of the damage, rounded down, is real, or another share if your rank allows it. The rest is temporary.
    - {let: temporary, label: Temporary damage, be: total - real, reads: no}

strike:
  name: Strike
  parameters: {extra: [], bigger_dice: no, always_critical: no, on_knockdown: []}
  steps:
    - {use: abilities}
    - {let: armed, be: count(weapon) > 0, called: you strike with a worn weapon, opposite: you strike unarmed, quiet: yes}
    - use: attack-roll
      with:
        extra:
          - {from: extra}
          - {add: weapon_bonus, for: Magic weapon, when: armed}
          - {add: +4, for: Armed against unarmed, when: armed and foe_unarmed}
          - {from: target-modifiers}
    - {outcome: miss, when: not hits}
    - let: critical
      be: always_critical or (attack.natural >= rank.critical and attack.margin >= 5)
      called: the hit is critical
      quiet: yes
    - {let: plain_die, be: weapon if armed else 1d4, quiet: yes}
    - {let: blow_die, be: "step_up(plain_die, [3, 4, 6, 8, 10, 12]) if bigger_dice else plain_die", quiet: yes}
    - {let: blow_dice, be: blow_die if armed else blow_die * count(rank.dice), quiet: yes}
    - {let: atemi_bonus, be: 0 if armed else atemi, quiet: yes}
    - roll: blow
      label: Damage
      called: the damage
      worked: Damage
      dice: blow_dice
      modifiers:
        - {add: blow_die, for: Critical hit, when: critical}
        - {add: rank.damage, for: Rank, reads: your rank bonus}
        - {add: "min(strength_damage, highest(blow_dice) + atemi_bonus) if strength_cap else strength_damage", for: Strength}
        - {add: atemi_bonus, for: Atemi, reads: +1 for each Atemi}
        - {add: weapon_bonus, for: Magic weapon, when: armed}
        - {add: +4, for: Armed against unarmed, when: armed and foe_unarmed}
    - {let: damage, be: "max(1, blow)", quiet: yes}
    - {use: split-damage, with: {total: damage, all_real: armed}}
    - {note: "The foe takes {damage} damage: {real} real and {temporary} temporary.", reads: no}
    - {let: knockdown_die, be: 1d8 if bigger_dice else 1d6, quiet: yes}
    - let: may_fall
      be: foe_size != 'gargantuan' and highest(knockdown_die) >= foe_size.knockdown
      quiet: yes
    - {roll: knockdown, label: Knockdown die, dice: knockdown_die, against: foe_size.knockdown, when: may_fall}
    - {let: staggered, be: may_fall and knockdown.margin >= 0, quiet: yes}
    - {roll: save, label: Foe's save against death, by: foe, dice: 1d20, against: foe_save, when: staggered}
    - when: staggered and save.margin < 0
      steps:
        - {insert: on_knockdown}
        - {outcome: critical-knockdown, when: critical}
        - {outcome: knockdown}
    - {outcome: critical, when: critical}
    - {outcome: hit}

# Ends the roll unless the touch lands and the foe fails its save.
nerve-touch:
  name: Nerve touch
  parameters: {extra: []}
  steps:
    - {use: abilities}
    - use: attack-roll
      with:
        extra:
          - {add: stats.to_hit, for: Touch}
          - {from: extra}
          - {from: target-modifiers}
    - {outcome: miss, when: not hits}
    - {roll: save, label: Foe's save against paralyzation, called: its save against paralyzation, by: foe, dice: 1d20, against: foe_save}
    - {outcome: saved, when: save.margin >= 0, if_reads: the foe makes its save}

# Sets `wins`. The foe is the defender, so it wins ties and need not roll against a natural 1.
contest:
  name: Opposed attack roll
  parameters: {extra: []}
  steps:
    - {use: abilities}
    - {use: attack-roll, with: {target_ac: contest_ac, extra: [{from: extra}]}}
    - {roll: counter, label: Foe's roll, by: foe, dice: 1d20, against: foe_thac0 - contest_ac, when: attack.natural > 1}
    - {let: foe_hits, be: counter.natural == 20 or (counter.natural > 1 and counter.margin >= 0), quiet: yes}
    - let: wins
      label: You win the opposed roll
      be: hits and (not foe_hits or attack.natural < counter.natural)
      called: you win
      opposite: you don't win
      reads: You win if you hit and the foe either misses or shows a higher die than yours.

# Ends the roll unless the foe is thrown. Sets `falls` and `throw_dice`.
throw:
  name: Throw
  parameters: {for_damage: required}
  steps:
    - outcome: impossible
      when: abs(size.step - foe_size.step) > 1
      if_reads: the foe is two or more size categories larger or smaller than you
      say: The foe must be within one size category of you.
    - {outcome: impossible, when: too_heavy and not for_damage, say: The foe is too heavy to throw for distance.}
    - {use: contest, with: {extra: [{from: throw-modifiers}]}}
    - {outcome: resisted, when: not wins}
    - let: throw_dice
      be: "min((1d3 if size == 'tiny' else 1d6) + 1d6 * (height / 3 + drop / 3), 20d6)"
      called: the [[throw-damage]]
      quiet: yes
    - roll: impact
      label: Damage
      called: the damage
      worked: Damage
      dice: throw_dice
      modifiers:
        - {add: rank.damage, for: Rank, when: for_damage}
        - {add: "min(strength_damage, highest(throw_dice) + atemi) if strength_cap else strength_damage", for: Strength, when: for_damage}
        - {add: atemi, for: Atemi, when: for_damage}
    - {let: damage, be: "max(1, impact)", quiet: yes}
    - {use: split-damage, with: {total: damage}}
    - {note: "The foe takes {damage} damage: {real} real and {temporary} temporary.", reads: no}
    - when: not for_damage
      steps:
        - {let: distance, label: Distance, be: 4 * space, unit: squares, worked: Distance}
        - {roll: save, label: Foe's save against knockdown, called: its save against knockdown, by: foe, dice: 1d20, against: foe_save}
    - {let: falls, be: for_damage or save.margin < 0, called: the foe fails its save, opposite: the foe makes its save, quiet: yes}

# Sets `wins`.
lock:
  name: Lock
  steps:
    - outcome: impossible
      when: foe_size.step - size.step >= 2
      if_reads: the foe is two or more size categories larger than you
      say: The foe is too large to lock.
    - {use: contest, with: {extra: [{from: lock-modifiers}, {from: whole-body-modifiers}]}}

# Sets `foe_attack` and `foe_hits`.
foe-attack-roll:
  name: The foe's attack roll
  parameters: {missile: no, extra: []}
  steps:
    - let: defense
      label: Your AC
      called: your AC
      worked: AC
      be: ac
      modifiers:
        - {add: -evade, for: Evade, when: not encumbered}
        - {add: -iron_skin, for: Iron Skin, when: armor == 'unarmored'}
        - {add: -2, for: Sticking Touch on this foe, when: sticking == 'this-foe'}
        - {add: -2, for: Prone against a missile, when: prone and missile}
        - {from: extra}
    - roll: foe_attack
      label: Foe's attack
      called: its attack
      by: foe
      dice: 1d20
      against: foe_thac0 - defense
      modifiers:
        - {add: +4, for: Armed against unarmed, when: foe_armed and not missile}
        - {add: +1, for: From the flank, when: attacked_from == 'flank' and not all_around_sight}
        - {add: +2, for: From the rear, when: attacked_from == 'rear' and not all_around_sight}
        - {add: +4, for: You are prone, when: prone and not prone_fighting and not missile}
        - {add: +2, for: "You are prone, with Prone Fighting", when: prone and prone_fighting and not missile}
    - let: foe_hits
      be: foe_attack.natural == 20 or (foe_attack.natural > 1 and foe_attack.margin >= 0)
      called: the foe hits
      opposite: the foe misses
      quiet: yes

foe-attack:
  name: The foe's attack
  parameters: {missile: no, extra: []}
  steps:
    - {use: foe-attack-roll, with: {missile: missile, extra: [{from: extra}]}}
    - {note: An armed foe adds +4 to the damage., when: foe_hits and foe_armed and not missile, reads: no}
    - {outcome: struck, when: foe_hits}
    - {outcome: foe-misses}

# Needs `abilities` before it. Sets `foe_hits` and `stopped`. You are the defender, so you win ties.
block-roll:
  name: Block roll
  parameters: {missile: no, extra: []}
  steps:
    - roll: block
      label: Block
      called: your block
      worked: Block
      dice: 1d20
      against: thac0 - 4
      modifiers:
        - {add: rank.to_hit, for: Rank, reads: your rank bonus}
        - {add: strength_to_hit, for: Strength}
        - {from: extra}
        - {add: -4, for: Bare hands against a weapon, when: foe_armed and not missile}
        - {add: missile_penalty, for: Missile, when: missile}
        - {from: attack-modifiers}
    - {use: foe-attack-roll, with: {missile: missile}}
    - let: stopped
      be: (block.natural == 20 or (block.natural > 1 and block.margin >= 0)) and block.natural <= foe_attack.natural
      called: your block hits and its die is no higher than the foe's
      opposite: your block misses or its die is higher than the foe's
      quiet: yes

block:
  name: Block
  parameters: {missile: no, extra: []}
  steps:
    - {use: abilities}
    - {use: block-roll, with: {missile: missile, extra: [{from: extra}]}}
    - {outcome: foe-misses, when: not foe_hits}
    - {outcome: blocked, when: stopped}
    - {note: An armed foe adds +4 to the damage., when: foe_armed and not missile, reads: no}
    - {outcome: struck}
