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
      reads: "Roll 1d20 to hit. You need {thac0 - target_ac}, and add:"
      modifiers:
        - {add: rank.to_hit, for: Rank, reads: "your [[ranks|rank]] and Strength bonuses"}
        - {add: strength_to_hit, for: Strength, reads: no}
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
      reads: A quarter of it, rounded down, is [[real-damage]], unless your rank allows another share. The rest is [[temporary-damage|temporary]].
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
    - {let: usual_dice, be: weapon if armed else rank.dice, quiet: yes}
    - {let: blow_dice, be: "step_up(usual_dice, [3, 4, 6, 8, 10, 12]) if bigger_dice else usual_dice", quiet: yes}
    - {let: atemi_bonus, be: 0 if armed else atemi, quiet: yes}
    - roll: blow
      label: Damage
      worked: Damage
      dice: blow_dice
      reads: "Roll {1d6 if bigger_dice else 1d4} for damage ({2d6 if bigger_dice else 2d4} at Grand Mastery), and add:"
      modifiers:
        - {add: rank.damage, for: Rank, reads: "your rank and Strength bonuses, and +1 for each Atemi"}
        - {add: "min(strength_damage, highest(blow_dice) + atemi_bonus) if strength_cap else strength_damage", for: Strength, reads: no}
        - {add: atemi_bonus, for: Atemi, reads: no}
        - {add: weapon_bonus, for: Magic weapon, when: armed}
        - {add: +4, for: Armed against unarmed, when: armed and foe_unarmed}
        - add: blow_dice if armed else dice(1, sides(blow_dice))
          for: Critical hit
          when: critical
          reads: one more die for a [[critical-hit]]
    - {let: damage, be: "max(1, blow)", quiet: yes}
    - {use: split-damage, with: {total: damage, all_real: armed}}
    - {note: "The foe takes {damage} damage: {real} real and {temporary} temporary.", reads: no}
    - {let: knockdown_die, be: 1d8 if bigger_dice else 1d6, quiet: yes}
    - reads: Roll {knockdown_die} for [[knockdown]]. If it reaches the number for the foe's [[sizes|size]], the foe saves against death or falls [[prone]].
      steps:
        # A die that can't reach the foe's number isn't thrown.
        - {let: may_fall, be: foe_size != 'gargantuan' and highest(knockdown_die) >= foe_size.knockdown, quiet: yes}
        - {roll: knockdown, label: Knockdown die, dice: knockdown_die, against: foe_size.knockdown, when: may_fall}
        - {let: staggered, be: may_fall and knockdown.margin >= 0, quiet: yes}
        - {roll: save, label: Foe's save against death, by: foe, dice: 1d20, against: foe_save, when: staggered}
        - when: staggered and save.margin < 0
          steps:
            - {insert: on_knockdown}
            - {outcome: critical-knockdown, when: critical}
            - {outcome: knockdown}
    - {outcome: critical, when: critical, reads: no}
    - {outcome: hit, reads: no}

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
    - {roll: save, label: Foe's save against paralyzation, by: foe, dice: 1d20, against: foe_save, reads: "The foe rolls 1d20 for its [[saving-throw]] against paralyzation."}
    - {outcome: saved, when: save.margin >= 0, if_reads: it succeeds}

# Sets `wins`. The foe is the defender, so it wins ties and need not roll against a natural 1.
contest:
  name: Opposed attack roll
  parameters: {extra: []}
  steps:
    - {use: abilities}
    - {use: attack-roll, with: {target_ac: contest_ac, extra: [{from: extra}]}}
    - roll: counter
      label: Foe's roll
      by: foe
      dice: 1d20
      against: foe_thac0 - contest_ac
      when: attack.natural > 1
      if_reads: unless you rolled a natural 1
      reads: The foe rolls 1d20 and needs its THAC0 − {contest_ac}.
    - {let: foe_hits, be: counter.natural == 20 or (counter.natural > 1 and counter.margin >= 0), quiet: yes}
    - let: wins
      label: You win the opposed roll
      be: hits and (not foe_hits or attack.natural < counter.natural)
      called: you win
      opposite: you don't win
      reads: You win if you hit, and the foe either misses or has the higher [[natural-roll]].

# Ends the roll unless the foe is thrown. Sets `falls` and `throw_dice`.
throw:
  name: Throw
  parameters: {for_damage: required}
  steps:
    - reads: Check that the foe is within one [[size-category]] of you and, to throw for distance, light enough.
      steps:
        - {outcome: impossible, when: abs(size.step - foe_size.step) > 1, say: The foe must be within one size category of you.}
        - {outcome: impossible, when: too_heavy and not for_damage, say: The foe is too heavy to throw for distance.}
    - {use: contest, with: {extra: [{from: throw-modifiers}]}}
    - {outcome: resisted, when: not wins}
    - {let: uncapped_dice, be: none, modifiers: [{from: throw-damage}], called: the throw's dice, quiet: yes}
    - {let: throw_dice, be: "min(uncapped_dice, 20d6)", called: the throw's dice, quiet: yes}
    - roll: impact
      label: Damage
      called: the damage
      worked: Damage
      dice: throw_dice
      reads: Roll the [[throw-damage|throw damage]], normally 1d6.
      modifiers:
        - {add: rank.damage, for: Rank, when: for_damage, reads: "In a throw for damage, add your rank, Strength and Atemi bonuses."}
        - {add: "min(strength_damage, highest(throw_dice) + atemi) if strength_cap else strength_damage", for: Strength, when: for_damage, reads: no}
        - {add: atemi, for: Atemi, when: for_damage, reads: no}
    - {let: damage, be: "max(1, impact)", quiet: yes}
    - {use: split-damage, with: {total: damage}}
    - {note: "The foe takes {damage} damage: {real} real and {temporary} temporary.", reads: no}
    - when: not for_damage
      reads: The foe flies 4 squares for each square of your longest side, and rolls 1d20 to save against [[knockdown]].
      steps:
        - {let: distance, label: Distance, be: 4 * space, unit: squares, worked: Distance}
        - {roll: save, label: Foe's save against knockdown, by: foe, dice: 1d20, against: foe_save}
    - {let: falls, be: for_damage or save.margin < 0, called: the foe fails its save, opposite: the foe makes its save, quiet: yes}

# Sets `wins`.
lock:
  name: Lock
  steps:
    - reads: Check that the foe is at most one [[size-category]] larger than you.
      steps:
        - {outcome: impossible, when: foe_size.step - size.step >= 2, say: The foe is too large to lock.}
    - {use: contest, with: {extra: [{from: lock-modifiers}, {from: whole-body-modifiers}]}}

# Sets `foe_attack` and `foe_hits`.
foe-attack-roll:
  name: The foe's attack roll
  parameters: {missile: no, extra: []}
  steps:
    - let: defense
      label: Your AC
      worked: AC
      be: ac
      reads: "Take your [[armor-class]], with:"
      modifiers:
        - {add: -evade, for: Evade, when: not encumbered, reads: "−1 for each Evade, if you are unarmed and unencumbered"}
        - {add: -iron_skin, for: Iron Skin, when: armor == 'unarmored', reads: "−1 for each Iron Skin, if you wear no armor"}
        - {add: -2, for: Sticking Touch on this foe, when: sticking == 'this-foe'}
        - {add: -2, for: Prone against a missile, when: prone and missile}
        - {from: extra}
    - roll: foe_attack
      label: Foe's attack
      called: its attack
      by: foe
      dice: 1d20
      against: foe_thac0 - defense
      reads: "The foe rolls 1d20 to hit. It needs its THAC0 − your AC, and adds:"
      modifiers:
        - {add: +4, for: Armed against unarmed, when: foe_armed and not missile, reads: +4 with a melee weapon if you are unarmed}
        - {add: +1, for: From the flank, when: attacked_from == 'flank' and not all_around_sight, reads: "+1 from your flank or +2 from your rear, unless you have All Around Sight"}
        - {add: +2, for: From the rear, when: attacked_from == 'rear' and not all_around_sight, reads: no}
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
    - {outcome: struck, when: foe_hits, if_reads: it reaches that number}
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
      reads: "Roll 1d20 to block. You need your THAC0 − 4, and add:"
      modifiers:
        - {add: rank.to_hit, for: Rank, reads: "your [[ranks|rank]] and Strength bonuses"}
        - {add: strength_to_hit, for: Strength, reads: no}
        - {from: extra}
        - {add: -4, for: Bare hands against a weapon, when: foe_armed and not missile, reads: −4 with bare hands against a melee weapon}
        - {add: missile_penalty, for: Missile, when: missile, reads: 0 to −8 against a missile}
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
    - {outcome: foe-misses, when: not foe_hits, if_reads: that fails}
    - {outcome: blocked, when: stopped}
    - {note: An armed foe adds +4 to the damage., when: foe_armed and not missile, reads: no}
    - {outcome: struck}
