sp-reroll:
  name: Spend SP to roll again
  parameters: {throw: required, poor: required, points: sp_left}
  gives: [reroll]
  steps:
    - choose: reroll
      label: SP reroll
      ask: Spend 1 [[sp]] to roll again?
      options: {no: Keep, yes: Reroll}
      when: points >= 1 and poor
      default: throw.natural == 1
      reads: You may spend {abs(@spend-sp.add)} [[sp]] to roll again, once.
    - {id: second-throw, reroll: throw, when: reroll, reads: no}
    - {id: spend-sp, effect: you.sp_left, add: -1, when: reroll}

foe-sp-reroll:
  name: The foe spends SP to roll again
  parameters: {throw: required, poor: required, points: foe_sp_left}
  gives: [foe_reroll]
  steps:
    - choose: foe_reroll
      label: Foe's SP reroll
      by: foe
      ask: Does the foe spend 1 [[sp]] to roll again?
      options: {no: Keep, yes: Reroll}
      when: points >= 1 and poor
      default: throw.natural == 1
      reads: They may spend {abs(@spend-sp.add)} [[sp]] to roll again, once.
    - {id: second-throw, reroll: throw, when: foe_reroll, reads: no}
    - {id: spend-sp, effect: foe.sp_left, add: -1, when: foe_reroll}

attack-roll:
  name: Roll to strike
  parameters: {bonus: attack_bonus, extra: [], points: sp_left}
  steps:
    - let: hand_bonus
      quiet: yes
      be: (min(two_weapon_skill, weapon_skill) if two_weapon_skill > 0 and not sever else -10) if off_hand else bonus
    - roll: attack
      label: Strike
      called: your strike
      worked: Strike
      dice: 1d20
      reads: Roll {@dice} + {bonus} to strike.
      modifiers:
        - {add: bonus, for: Attack Bonus, when: not off_hand, reads: no}
        - {add: hand_bonus, for: Off hand, when: off_hand}
        - {add: hand_bonus / 2 - hand_bonus, for: Disabled, when: (disabled or head_disabled) and hand_bonus > 0}
        - &offensive-stance
          add: stance.bonus + (0 if sever or head_disabled else offensive_level)
          for: Full Offensive Stance
          when: stance == 'offensive' and not magic_weapon
          reads: +{stance.bonus} for the stance, and another point for each level of Offensive Stance, unless your weapon is magical
        - &own-modifier {add: stats.modifier, for: This move}
        - {from: extra}
    - {use: sp-reroll, with: {throw: attack, poor: attack.natural <= 10, points: points}}
    - let: is_critical
      quiet: yes
      called: you rolled a critical
      opposite: you did not roll a critical
      be: attack.natural >= (max(2, critical_from - 1) if sever and not head_disabled else critical_from)
    - let: is_fumble
      quiet: yes
      called: you rolled a natural 1
      opposite: you did not roll a natural 1
      be: attack.natural == 1
    - {id: earn-sp, effect: you.sp_left, add: 1, when: is_critical}

foe-defends:
  name: The foe's defense
  parameters: {points: foe_sp_left}
  steps:
    # A strike that fumbles needs no dodge or parry, but a Simo-Strike can still answer it.
    - let: contested
      quiet: yes
      be: foe_defense != 'nothing' and not is_critical and (not is_fumble or foe_defense == 'simo-strike')
    - roll: foe_roll
      by: foe
      label: Foe's defense
      called: the foe's roll
      dice: 1d20
      against: attack
      modifiers:
        - add: foe_bonus if foe_defense == 'dodge' else foe_parry_bonus if foe_defense == 'parry' else foe_attack_bonus
          for: Bonus
          reads: no
        - {add: foe_modifier, for: Their move}
      when: contested
      reads: >-
        The foe may defend with {@dice}, adding their AGI Skill bonus to [[dodge|dodge]], or their weapon's bonus to [[parry|parry]] or
        [[simo-strike]]. Their defense works if it {@beaten.be.verbs} your total, but never on a natural {not @beaten.be.bound2}.
    - use: foe-sp-reroll
      with: {throw: foe_roll, poor: contested and (foe_roll < attack + to_win('defender') or foe_roll.natural == 1), points: points}
    - let: beaten
      quiet: yes
      called: the foe's roll beats yours
      opposite: the foe's roll does not beat yours
      be: contested and foe_roll >= attack + to_win('defender') and foe_roll.natural != 1
    - id: foe-fumbles
      note: The foe's natural 1 is a [[critical-failure]].
      when: contested and foe_roll.natural == 1
      reads: no
    - {id: foe-ties, note: "The foe only ties your strike, which is not enough.", when: contested and foe_roll == attack and to_win('defender') > 0 and not is_fumble, reads: no}
    - let: is_parried
      quiet: yes
      called: the foe's parry beats your strike
      opposite: the foe does not parry it
      be: beaten and foe_defense == 'parry'
    - let: is_dodged
      quiet: yes
      called: the foe's dodge beats your strike
      opposite: the foe does not dodge it
      be: beaten and foe_defense == 'dodge'

may-strike:
  name: What forbids a strike
  parameters: {with_weapon: no}
  steps:
    - id: not-allowed
      outcome: not-allowed
      when: stance in ['concentration', 'defensive', 'reflexive']
      say: You cannot strike in this [[stance]].
    - {id: no-weapon, outcome: not-allowed, when: with_weapon and disarmed, say: You must pick up your weapon first.}

strike:
  name: A strike
  standard:
    text: Every move that rolls to strike begins like this.
  parameters: {bonus: attack_bonus, extra: []}
  steps:
    - {use: may-strike, with: {with_weapon: not off_hand}}
    - {id: off-hand-extra, outcome: not-allowed, when: is_extra and off_hand, say: An extra attack is a strike with your primary weapon.}
    - {id: climb-ladder, effect: you.next_rung, to: you.extra_earned + 1}
    - {id: use-extra-attack, effect: you.extra_earned, to: 0}
    - {id: forfeit-check, effect: you.owed_check, to: no}
    - {use: attack-roll, with: {bonus: bonus, extra: [{from: extra}]}}
    - id: gain-sp
      note: "You gain 1 [[sp]]."
      when: is_critical
      reads: >-
        A natural {@attack-roll.is_fumble.be.bound} misses, and is a [[critical-failure]]. If your [[natural-roll]]
        {@attack-roll.is_critical.be.verbs} {critical_from}, it is a [[critical-hit]], which allows no defense and earns
        {@attack-roll.earn-sp.add.1} [[sp]].
    - use: foe-defends
    - use: foe-strikes-back
      reads: If their dodge works, you miss. A Simo-Strike that works does not stop your strike, but you take their damage, less your [[def]] and [[ac]].
    # At 0 HP you are finishing a turn that was tied with the blow that felled you.
    - {let: is_felled, quiet: yes, be: hp_left > 0 and return_blow - defense - armor_ac >= hp_left}
    - {outcome: fumble, when: is_fumble, say: &mishap "The DM picks a [[mishaps|mishap]].", reads: no}
    - {outcome: dodged, when: is_dodged, reads: no}

foe-strikes-back:
  name: The foe's Simo-Strike
  parameters: {reported: yes}
  steps:
    - id: simo-strike-lands
      when: beaten and foe_defense == 'simo-strike'
      steps:
        - {roll: return_blow, by: foe, label: Foe's Simo-Strike damage, dice: foe_damage}
        - id: damage-taken
          note: "The foe's [[simo-strike]] lands, and you lose {max(0, return_blow - defense - armor_ac)} HP."
          when: reported
        - {id: lose-hp, effect: you.damage_taken, add: "max(0, return_blow - defense - armor_ac)"}

damage-roll:
  name: Roll damage
  parameters: {weapon: weapon_damage, extra: []}
  steps:
    - {let: has_own_dice, quiet: yes, be: stats.damage.given and not stats.damage.signed}
    - roll: damage
      called: the damage
      worked: Damage
      dice: stats.damage if has_own_dice else weapon
      reads: Roll {stats.damage if has_own_dice else weapon}.
      modifiers:
        - {add: stats.damage, for: This move, when: stats.damage.signed}
        - *offensive-stance
        - {from: extra}

deal-damage:
  name: Damage after criticals, parries and armor
  parameters: {amount: damage}
  steps:
    - let: force
      quiet: yes
      be: max(0, amount * 2 if is_critical else amount / 2 if is_parried else amount)
    - let: dealt
      label: Damage dealt
      be: >-
        max(0, force - foe_armor - (0 if foe_shield_ac == 0 or foe_defense != 'parry' or is_critical
        else foe_shield_ac if is_parried else foe_shield_ac - foe_armor_ac))
      reads: A critical hit deals {@force.be.2.times} the damage, and a parried strike {@force.be.3.share} (rounding down). Then subtract their [[def]] and [[ac]].

report-damage:
  name: What the foe loses
  steps:
    - id: report
      reads: The rest comes off their HP. If they parry, their armor also loses [[st]] equal to the halved damage.
      steps:
        - {id: hp-lost, note: "The foe loses {dealt} HP.", when: dealt > 0}
        - {id: no-hp-lost, note: The foe loses no HP., when: dealt == 0}
        - {id: parry-halves, note: "The [[parry|parry]] halved the damage, and any armor of theirs loses {force} [[st]].", when: is_parried}
        - {id: lose-hp, effect: foe.damage_taken, add: dealt}
        - {id: lose-st, effect: foe.st_lost, add: force, when: is_parried and foe_armor_ac + foe_shield_ac > 0}

offer-extra-attack:
  name: The offer of an extra attack
  parameters: {felled: no}
  steps:
    - id: offer
      note: You may try for an [[term:extra-attack]].
      when: not felled
      reads: A hit also lets you try for an [[term:extra-attack]], once this move is over.
    - {id: owe-check, effect: you.owed_check, to: yes, turns: 0, when: not felled}

effect:
  name: A move's listed effect
  parameters: {works: yes}
  steps:
    - {id: listed-effect, note: "{stats.effect}.", when: works, reads: "If it works: {stats.effect}."}

weapon-strike:
  name: A strike for damage
  standard:
    text: The ordinary attack, from the roll to the hit points lost.
  steps:
    - use: strike
      with:
        extra:
          - add: aim.penalty
            for: Called shot
            when: aim != 'no-call'
            reads: Take the [[called-shot-targets|penalty]] for the part that you aim at.
    - use: damage-roll
    - use: deal-damage
    - id: aimed
      when: aim != 'no-call'
      if_reads: it is a called shot
      reads: >-
        They lose no HP. Instead, the part is [[called-shot-targets|disabled]] for a minute for every full {@minutes.be.2} points. If they parry,
        nothing is disabled, but their armor loses [[st]] equal to the halved damage.
      steps:
        - {let: minutes, label: Minutes disabled, be: 0 if is_parried else dealt / 10}
        - id: no-lasting-harm
          note: "The [[term:called-shot]] costs the foe no HP, and {dealt} damage is too little to disable anything."
          when: minutes == 0 and not is_parried
        - id: lasting-harm
          note: "The [[term:called-shot]] costs the foe no HP, but [[called-shot-targets|disables]] their {aim} for {minutes} minute(s)."
          when: minutes > 0
        - {id: parried-shot, note: "Nothing is disabled, but any armor of theirs loses {force} [[st]].", when: is_parried}
        - {id: lose-st, effect: foe.st_lost, add: force, when: is_parried and foe_armor_ac + foe_shield_ac > 0}
        - {id: disable-legs, effect: foe.legs_minutes, to: "max(foe.legs_minutes, minutes)", when: aim == 'legs' and not foe.on_tied_turn}
        - {id: disable-arm, effect: foe.arm_minutes, to: "max(foe.arm_minutes, minutes)", when: aim == 'arm' and not foe.on_tied_turn}
        - {id: disable-head, effect: foe.head_minutes, to: "max(foe.head_minutes, minutes)", when: aim == 'head' and not foe.on_tied_turn}
        - {id: legs-due, effect: foe.legs_due, to: "max(foe.legs_due, minutes)", when: aim == 'legs' and foe.on_tied_turn}
        - {id: arm-due, effect: foe.arm_due, to: "max(foe.arm_due, minutes)", when: aim == 'arm' and foe.on_tied_turn}
        - {id: head-due, effect: foe.head_due, to: "max(foe.head_due, minutes)", when: aim == 'head' and foe.on_tied_turn}
    - use: report-damage
      when: aim == 'no-call'
      if_reads: it is not a called shot
      reads: The rest comes off their HP. If they parry, their armor also loses [[st]] equal to the halved damage.
    - {outcome: parried, when: is_parried, reads: no}
    - {use: offer-extra-attack, with: {felled: is_felled}}
    - {outcome: too-weak, when: aim != 'no-call' and minutes == 0, reads: no}
    - {outcome: critical, when: is_critical, reads: no}
    - {outcome: hit, reads: no}

foe-saves:
  name: The foe's save
  parameters: {skill: weapon_skill}
  steps:
    - {let: dc, label: Save DC, called: the DC, worked: Save DC, be: (stats.dc if stats.dc.given else 10) + skill, reads: no}
    - roll: save
      by: foe
      label: Foe's {stats.save} save
      called: the foe's save
      dice: 1d20
      against: dc
      reads: The foe rolls {@dice} + their {stats.save} Skill bonus to [[save]], against a DC of {@dc.be}.
      modifiers:
        - add: >-
            foe_str_save if stats.save == 'str' else foe_agi_save if stats.save == 'agi'
            else foe_con_save if stats.save == 'con' else foe_save
          for: Save bonus
          reads: no

stunning-blow:
  name: A blow that may stun
  parameters: {skill: weapon_skill}
  steps:
    - use: report-damage
    - {outcome: parried, when: is_parried, reads: "A foe who parries is not stunned, and needs no save."}
    - {use: offer-extra-attack, with: {felled: is_felled}}
    - {use: foe-saves, with: {skill: skill}}
    - {outcome: saved, when: save >= dc, reads: no}
    - {outcome: stunned, reads: "Unless they {@saved.when.verb} the DC, they are [[stunned]] until their next turn has passed."}

foe-strikes:
  name: The foe's strike
  parameters: {extra: []}
  steps:
    - roll: foe_attack
      by: foe
      label: Foe's strike
      called: the foe's strike
      dice: 1d20
      reads: The foe rolls {@dice} + their Attack Bonus to strike.
      modifiers:
        - {add: foe_attack_bonus, for: Attack Bonus, reads: no}
        - {from: extra}
    - {use: foe-sp-reroll, with: {throw: foe_attack, poor: foe_attack.natural <= 10}}
    - let: foe_critical
      quiet: yes
      called: the foe rolled a critical
      opposite: the foe did not roll a critical
      be: foe_attack.natural >= (max(2, critical_from - 1) if foe_sever else critical_from)
    - let: foe_fumbled
      quiet: yes
      called: the foe rolled a natural 1
      opposite: the foe did not roll a natural 1
      be: foe_attack.natural == 1
    - {id: earn-sp, effect: foe.sp_left, add: 1, when: foe_critical}

# Ends the roll if the foe's strike fumbles.
incoming-strike:
  name: A strike at you
  steps:
    - use: foe-strikes
    - outcome: foe-fumbles
      when: foe_fumbled
      reads: Their natural {@foe-strikes.foe_fumbled.be.bound} misses. If their [[natural-roll]] {@foe-strikes.foe_critical.be.verbs} {critical_from}, it is a [[critical-hit]], which allows no defense.

take-damage:
  name: Take the foe's damage
  parameters:
    halved: no
    armor: armor_ac
  steps:
    - {roll: foe_hit, by: foe, label: Foe's damage, dice: foe_damage, reads: no}
    - let: impact
      quiet: yes
      be: max(0, foe_hit * 2 if foe_critical else foe_hit / 2 if halved else foe_hit)
    - let: taken
      label: Damage taken
      be: max(0, impact - armor - defense - (stance.bonus + (0 if head_disabled else defensive_level) if stance == 'defensive' else 0))
      reads: If you are hit, the foe rolls damage, and a critical hit deals {@impact.be.2.times} that. Subtract your [[def]] and [[ac]], and lose the rest in HP.
    - {id: hp-lost, note: "You lose {taken} HP.", when: taken > 0, reads: no}
    - {id: no-hp-lost, note: You lose no HP., when: taken == 0, reads: no}
    - {id: lose-hp, effect: you.damage_taken, add: taken}

no-defense:
  name: No defense
  steps:
    - use: foe-strikes
      reads: >-
        The foe rolls {@foe-strikes.foe_attack.dice} to strike. A natural {@foe-strikes.foe_fumbled.be.bound} misses, and anything else hits.
        If their [[natural-roll]] {@foe-strikes.foe_critical.be.verbs} {critical_from}, it is a [[critical-hit]].
    - {outcome: foe-fumbles, when: foe_fumbled, reads: no}
    - use: take-damage
    - {outcome: critically-struck, when: foe_critical, reads: no}
    - {outcome: struck, reads: no}

failed-defense:
  name: A defense that fails
  parameters: {total: required, natural: required}
  steps:
    - id: verdict
      reads: If you rolled a natural {@fumble.when.bound}, it is also a [[critical-failure]].
      steps:
        - {outcome: critically-struck, when: foe_critical}
        - {outcome: fumble, when: natural == 1, say: *mishap}
        - {id: struck-on-tie, outcome: struck, when: total == foe_attack, say: A tie goes to the attacker.}
        - id: struck-outright
          outcome: struck

dodge:
  name: The standard dodge
  standard:
    text: The foe strikes, and you try to step out of the way.
  parameters: {with_effect: []}
  steps:
    - id: wrong-stance
      outcome: not-allowed
      when: stance in ['offensive', 'concentration', 'defensive']
      say: You cannot dodge in this [[stance]].
    - {id: no-room, outcome: not-allowed, when: hemmed_in, say: You need an open square to dodge into.}
    - use: incoming-strike
    - roll: dodge
      called: your dodge
      worked: Dodge
      dice: 1d20
      against: foe_attack
      when: not foe_critical
      reads: Roll {@dice} + your AGI Skill bonus to dodge. A natural {not @avoids.be.bound2} always fails.
      modifiers:
        - {add: agility, for: AGI Skill, reads: no}
        - {add: agility / 2 - agility, for: Disabled, when: head_disabled and agility > 0}
        - add: stance.bonus + (0 if head_disabled else reflexive_level)
          for: Full Reflexive Stance
          when: stance == 'reflexive'
          reads: +{stance.bonus} for the stance, and another point for each level of Reflexive Stance
        - *own-modifier
    - {use: sp-reroll, with: {throw: dodge, poor: not foe_critical and (dodge < foe_attack + to_win('defender') or dodge.natural == 1)}}
    - let: avoids
      quiet: yes
      called: you beat their total
      be: not foe_critical and dodge >= foe_attack + to_win('defender') and dodge.natural != 1
    - insert: with_effect
    - outcome: you-dodge
      when: avoids
      reads: If you {@avoids.be.verb} their total, step 5 feet and take no damage. Otherwise you are hit.
    - use: take-damage
    - {use: failed-defense, with: {total: dodge, natural: dodge.natural}}

parry:
  name: The standard parry
  standard:
    text: The foe strikes, and you try to block.
  parameters: {with_effect: []}
  steps:
    - id: not-allowed
      outcome: not-allowed
      when: stance in ['concentration', 'reflexive']
      say: You cannot parry in this [[stance]].
    - {id: no-weapon, outcome: not-allowed, when: disarmed and not with_shield, say: You have nothing to parry with.}
    - use: incoming-strike
    - roll: parry
      called: your parry
      worked: Parry
      dice: 1d20
      against: foe_attack
      when: not foe_critical
      reads: Roll {@dice} + your Attack Bonus to parry. You must {@holds.be.verb} their total, and a natural {not @holds.be.bound2} always fails.
      modifiers:
        - {add: attack_bonus, for: Weapon, reads: no}
        - {add: attack_bonus / 2 - attack_bonus, for: Disabled, when: (disabled or head_disabled) and attack_bonus > 0}
        - add: stance.bonus + (0 if head_disabled else defensive_level)
          for: Full Defensive Stance
          when: stance == 'defensive'
          reads: +{stance.bonus} for the stance, and another point for each level of Defensive Stance (to your DEF as well)
        - *own-modifier
    - {use: sp-reroll, with: {throw: parry, poor: not foe_critical and (parry < foe_attack + to_win('defender') or parry.natural == 1)}}
    - let: holds
      quiet: yes
      called: your parry works
      opposite: your parry fails
      be: not foe_critical and parry >= foe_attack + to_win('defender') and parry.natural != 1
    - use: take-damage
      with:
        halved: holds
        armor: armor_ac if foe_critical or not with_shield else shield_ac + armor_ac if holds else shield_ac
      reads: >-
        The foe rolls damage, and a critical hit deals {@take-damage.impact.be.2.times} that. If you parry, take
        {@take-damage.impact.be.3.share} (rounding down), and your armor loses that much [[st]].
    - id: armor-worn
      note: "Any armor of yours loses {impact} [[st]]."
      when: holds
      reads: Subtract your [[def]] and [[ac]], and lose the rest in HP. A shield's AC adds to your armor's if you parry with it, and replaces it if that parry fails.
    - {id: lose-st, effect: you.st_lost, add: impact, when: holds and armor_ac + (shield_ac if with_shield else 0) > 0}
    - insert: with_effect
    - {outcome: you-parry, when: holds, reads: no}
    - {use: failed-defense, with: {total: parry, natural: parry.natural}}

cast:
  name: The standard cast
  standard:
    text: Every spell is rolled like this.
  parameters: {with_effect: [], is_second: no}
  steps:
    - id: not-allowed
      outcome: not-allowed
      when: stance in ['offensive', 'defensive', 'reflexive']
      say: You cannot cast in this [[stance]].
    - {id: head-disabled, outcome: not-allowed, when: head_disabled, say: "You cannot cast while your head is [[called-shot-targets|disabled]]."}
    - {id: use-dual-cast, effect: you.owed_cast, to: no}
    - let: needed
      label: CAST DC
      called: the CAST DC
      be: cast_dc
      reads: Look up the spell's [[cast-dc]].
      modifiers:
        - add: stance.bonus - concentration_level
          for: Full Concentration Stance
          when: stance == 'concentration'
          reads: "{stance.bonus} for the stance, and a point lower for each level of Concentration Stance"
    - roll: casting
      called: your casting roll
      worked: Cast
      dice: 1d20
      against: needed
      reads: Roll {@dice} + your casting bonus. The spell fails unless you {not @spell-fails.when.verb} the DC.
      modifiers:
        - {add: cast_bonus, for: Casting bonus, reads: no}
        - *own-modifier
    - {use: sp-reroll, with: {throw: casting, poor: casting < needed or casting.natural == 1}}
    - outcome: fumble
      when: casting.natural == 1
      say: Roll once on the [[spell-failure-table]].
      reads: >-
        A natural {@when.bound} always fails, and you roll on the [[spell-failure-table]]. If your [[natural-roll]]
        {@is_critical.be.verbs} {critical_from}, you earn {@earn-sp.add.1} [[sp]], and the spell is a [[critical-hit]] if it is cast.
    - {let: is_critical, quiet: yes, called: you rolled a critical, be: casting.natural >= critical_from}
    - {id: gain-sp, note: "You gain 1 [[sp]].", when: is_critical, reads: no}
    - {id: earn-sp, effect: you.sp_left, add: 1, when: is_critical}
    - {outcome: spell-fails, when: casting < needed, reads: no}
    - {id: owe-dual-cast, effect: you.owed_cast, to: yes, turns: 0, when: not is_second}
    - {let: harm, quiet: yes, be: stats.damage if stats.damage.given and not stats.damage.signed else spell_damage}
    - roll: damage
      dice: harm
      when: harm != none
      reads: If the spell is cast, roll any damage. A critical hit deals {@dealt.be.2.times} that.
      modifiers:
        - {add: stats.damage, for: This move, when: stats.damage.signed}
    - id: with-save
      when: save_dc > 0
      if_reads: the spell allows a [[save]]
      reads: The foe rolls it now, and takes only part of the damage on a success.
      steps:
        - {roll: save, by: foe, label: Foe's save, dice: 1d20, against: save_dc, modifiers: [{add: foe_save, for: Save bonus}]}
    - let: dealt
      label: Damage dealt
      be: max(0, damage) * (2 if is_critical else 1) * (saved_percent if save_dc > 0 and save >= save_dc else 100) / 100
      when: harm != none
      reads: no
    - {id: hp-lost, note: "The spell deals {dealt} damage.", when: harm != none, reads: no}
    - {id: lose-hp, effect: foe.damage_taken, add: dealt}
    - id: with-status
      when: status_dc > 0
      if_reads: the spell has a [[status-save]]
      reads: The foe rolls that last, and suffers the status on a failure.
      steps:
        - roll: status_save
          by: foe
          label: Foe's status save
          dice: 1d20
          against: status_dc
          modifiers:
            - {add: foe_status_save, for: Save bonus}
        - {id: status-resisted, note: The foe resists the spell's status., when: status_save >= status_dc}
        - {id: status-suffered, note: The foe suffers the spell's status., when: status_save < status_dc}
    - insert: with_effect
    - {outcome: critical, when: is_critical, reads: no}
    - {outcome: cast, reads: no}
