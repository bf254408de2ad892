attack-roll:
  name: Roll to strike
  parameters: {bonus: attack_bonus, extra: []}
  steps:
    - let: hand_bonus
      quiet: yes
      be: (min(two_weapon_skill, weapon_skill) if two_weapon_skill > 0 else -10) if off_hand else bonus
    - roll: attack
      label: Strike
      called: your strike
      worked: Strike
      dice: 1d20
      modifiers:
        - {add: bonus, for: Attack Bonus, when: not off_hand}
        - {add: hand_bonus, for: Off hand, when: off_hand}
        - {add: hand_bonus / 2 - hand_bonus, for: Disabled, when: disabled and hand_bonus > 0}
        - &offensive-stance
          add: stance.bonus + offensive_level
          for: Full Offensive Stance
          when: stance == 'offensive'
          reads: +{stance.bonus} for the stance, and +1 for each level of Offensive Stance
        - {from: extra}
    - let: is_critical
      quiet: yes
      called: you rolled a natural 20
      opposite: you did not roll a natural 20
      be: attack.natural >= (19 if sever else 20)
    - let: is_fumble
      quiet: yes
      called: you rolled a natural 1
      opposite: you did not roll a natural 1
      be: attack.natural == 1

foe-defends:
  name: The foe's defense
  parameters: {missed: no}
  steps:
    - let: contested
      quiet: yes
      be: foe_defense != 'nothing' and not is_critical and not missed
    - roll: foe_roll
      by: foe
      label: Foe's defense
      called: the foe's roll
      dice: 1d20
      modifiers:
        - {add: foe_bonus, for: Bonus, reads: no}
      when: contested
      if_reads: the foe defends and you did not roll a natural 20
      reads: They roll 1d20 and add their AGI Skill bonus to dodge, or their weapon's bonus to parry or Simo-Strike. A natural 1 fails.
    - let: beaten
      quiet: yes
      called: the foe's roll beats yours
      opposite: the foe's roll does not beat yours
      be: contested and foe_roll > attack and foe_roll.natural > 1
    - note: The foe's natural 1 is a [[critical-failure]].
      when: contested and foe_roll.natural == 1
      reads: no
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
  name: Stances that forbid a strike
  steps:
    - outcome: not-allowed
      when: stance in ['concentration', 'defensive', 'reflexive']
      say: You cannot strike in this [[stance]].

strike:
  name: Strike against a defense
  parameters: {bonus: attack_bonus, extra: []}
  steps:
    - use: may-strike
    - {use: attack-roll, with: {bonus: bonus, extra: [{from: extra}]}}
    - {outcome: fumble, when: is_fumble}
    - {note: "You gain 1 [[sp]].", when: is_critical}
    - use: foe-defends
    - {outcome: dodged, when: is_dodged}
    - use: foe-strikes-back

foe-strikes-back:
  name: The foe's Simo-Strike
  steps:
    - when: beaten and foe_defense == 'simo-strike'
      if_reads: the foe's [[simo-strike]] beats your strike
      reads: You still hit, but they roll damage against you too.
      steps:
        - {roll: return_blow, by: foe, label: Foe's Simo-Strike damage, dice: foe_damage}
        - note: "The foe's [[simo-strike]] lands too, and you lose {max(0, return_blow - defense - armor_ac)} HP."

damage-roll:
  name: Roll damage
  parameters: {weapon: weapon_damage, extra: []}
  steps:
    - roll: damage
      called: the damage
      worked: Damage
      dice: weapon
      reads: Roll {weapon}.
      modifiers:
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
      be: max(0, force - foe_armor)
      reads: >-
        Double the damage on a natural 20, or halve it (rounding down) if the foe's parry beats your strike.
        Then subtract the foe's DEF and AC.

weapon-strike:
  name: Strike for damage
  steps:
    - use: strike
      with:
        extra:
          - add: aim.penalty
            for: Called shot
            when: aim != 'no-call'
            reads: the [[called-shot-targets|penalty]] for the part that you aim at
    - use: damage-roll
    - use: deal-damage
    - when: aim != 'no-call'
      if_reads: it is a called shot
      reads: The foe loses no HP. The part is disabled for 1 minute for every full 10 points.
      steps:
        - {let: minutes, label: Minutes disabled, be: dealt / 10}
        - note: "The [[term:called-shot]] costs the foe no HP, and {dealt} damage is too little to disable anything."
          when: minutes == 0
        - note: "The [[term:called-shot]] costs the foe no HP, but [[called-shot-targets|disables]] their {aim} for {minutes} minute(s)."
          when: minutes > 0
    - {note: "The foe loses {dealt} HP.", when: aim == 'no-call', reads: no}
    - {note: "Their armor loses {force} [[st]].", when: is_parried and aim == 'no-call', reads: no}
    - {outcome: parried, when: is_parried}
    - {note: "You may try for an [[term:extra-attack]].", reads: no}
    - {outcome: critical, when: is_critical}
    - outcome: hit

foe-saves:
  name: The foe's save
  parameters: {skill: weapon_skill}
  steps:
    - {let: dc, label: Save DC, called: the DC, worked: Save DC, be: stats.dc + skill, reads: no}
    - roll: save
      by: foe
      label: Foe's {stats.save} save
      called: the foe's save
      dice: 1d20
      against: dc
      reads: The foe saves with 1d20 + their {stats.save} Skill bonus. The DC is {stats.dc + skill}.
      modifiers:
        - {add: foe_save, for: Save bonus, reads: no}

stunning-blow:
  name: A blow that may stun
  parameters: {skill: weapon_skill}
  steps:
    - {note: "The foe loses {dealt} HP.", reads: no}
    - {note: "Their armor loses {force} [[st]].", when: is_parried, reads: no}
    - {outcome: parried, when: is_parried}
    - {use: foe-saves, with: {skill: skill}}
    - {outcome: saved, when: save >= dc}
    - outcome: stunned

foe-strikes:
  name: The foe's strike
  parameters: {extra: []}
  steps:
    - roll: foe_attack
      by: foe
      label: Foe's strike
      called: the foe's strike
      dice: 1d20
      modifiers:
        - {add: foe_bonus, for: Attack Bonus}
        - {from: extra}
    - let: foe_critical
      quiet: yes
      called: the foe rolled a natural 20
      opposite: the foe did not roll a natural 20
      be: foe_attack.natural >= (19 if foe_sever else 20)
    - let: foe_fumbled
      quiet: yes
      called: the foe rolled a natural 1
      opposite: the foe did not roll a natural 1
      be: foe_attack.natural == 1

take-damage:
  name: Take the foe's damage
  parameters:
    halved: no
    armor: armor_ac
  steps:
    - {roll: foe_hit, by: foe, label: Foe's damage, dice: foe_damage, reads: The foe rolls damage.}
    - let: impact
      quiet: yes
      be: max(0, foe_hit * 2 if foe_critical else foe_hit / 2 if halved else foe_hit)
    - let: taken
      label: Damage taken
      be: max(0, impact - armor - defense - (stance.bonus + defensive_level if stance == 'defensive' else 0))
      reads: Double it on the foe's natural 20, then subtract your DEF and your armor's AC.
    - {note: "You lose {taken} HP.", reads: no}

dodge:
  name: Dodge
  steps:
    - outcome: not-allowed
      when: stance in ['offensive', 'concentration', 'defensive']
      say: You cannot dodge in this [[stance]].
    - roll: dodge
      called: your dodge
      worked: Dodge
      dice: 1d20
      modifiers:
        - {add: agility, for: AGI Skill}
        - {add: agility / 2 - agility, for: Disabled, when: disabled and agility > 0}
        - add: stance.bonus + reflexive_level
          for: Full Reflexive Stance
          when: stance == 'reflexive'
          reads: +{stance.bonus} for the stance, and +1 for each level of Reflexive Stance
    - use: foe-strikes
    - {outcome: foe-fumbles, when: foe_fumbled}
    - outcome: dodged
      when: dodge > foe_attack and dodge.natural > 1 and not foe_critical
      if_reads: your dodge beats the strike, with no natural 1 for you and no natural 20 for the foe
    - use: take-damage
    - {outcome: critically-struck, when: foe_critical}
    - {outcome: fumble, when: dodge.natural == 1, if_reads: you rolled a natural 1}
    - outcome: struck

parry:
  name: Parry
  steps:
    - outcome: not-allowed
      when: stance in ['concentration', 'reflexive']
      say: You cannot parry in this [[stance]].
    - roll: parry
      called: your parry
      worked: Parry
      dice: 1d20
      modifiers:
        - {add: attack_bonus, for: Weapon}
        - {add: attack_bonus / 2 - attack_bonus, for: Disabled, when: disabled and attack_bonus > 0}
        - add: stance.bonus + defensive_level
          for: Full Defensive Stance
          when: stance == 'defensive'
          reads: +{stance.bonus} for the stance, and +1 for each level of Defensive Stance (to your DEF as well)
    - use: foe-strikes
    - {outcome: foe-fumbles, when: foe_fumbled}
    - let: holds
      quiet: yes
      called: your parry works
      opposite: your parry fails
      be: parry > foe_attack and parry.natural > 1 and not foe_critical
    - use: take-damage
      with:
        halved: holds
        armor: armor_ac if foe_critical or not with_shield else shield_ac + armor_ac if holds else shield_ac
      reads: >-
        Your parry works if it beats the strike, unless you rolled a natural 1 or the foe a natural 20. The foe rolls damage:
        halve it if your parry works, or double it on their natural 20. Then subtract your DEF and AC.
    - outcome: parried
      when: holds
      say: "Your armor loses {impact} [[st]]."
      reads: Your armor also loses ST equal to the halved damage. Stop here.
    - {outcome: critically-struck, when: foe_critical}
    - {outcome: fumble, when: parry.natural == 1, if_reads: you rolled a natural 1}
    - outcome: struck

cast:
  name: Cast a spell
  steps:
    - outcome: not-allowed
      when: stance in ['offensive', 'defensive', 'reflexive']
      say: You cannot cast in this [[stance]].
    - let: needed
      label: CAST DC
      called: the CAST DC
      be: cast_dc
      reads: Look up the spell's [[cast-dc]].
      modifiers:
        - add: stance.bonus - concentration_level
          for: Full Concentration Stance
          when: stance == 'concentration'
          reads: "{stance.bonus} for the stance, and −1 for each level of Concentration Stance"
    - roll: casting
      called: your casting roll
      worked: Cast
      dice: 1d20
      against: needed
      modifiers:
        - {add: cast_bonus, for: Casting bonus}
    - outcome: fumble
      when: casting.natural == 1
      if_reads: you rolled a natural 1
      say: Roll once on the [[spell-failure-table]].
    - {let: is_critical, quiet: yes, called: you rolled a natural 20, be: casting.natural == 20}
    - {note: "You gain 1 [[sp]].", when: is_critical}
    - {outcome: spell-fails, when: casting < needed}
    - roll: damage
      dice: spell_damage
      when: spell_damage != none
      if_reads: the spell deals damage
      reads: Roll it, and double it on your natural 20.
    - when: save_dc > 0
      if_reads: the spell allows a [[save]]
      reads: The foe rolls it now, and takes only part of the damage on a success.
      steps:
        - {roll: save, by: foe, label: Foe's save, dice: 1d20, against: save_dc, modifiers: [{add: foe_save, for: Save bonus}]}
    - let: dealt
      label: Damage dealt
      be: max(0, damage) * (2 if is_critical else 1) * (saved_percent if save_dc > 0 and save >= save_dc else 100) / 100
      when: spell_damage != none
      reads: no
    - {note: "The spell deals {dealt} damage.", when: spell_damage != none, reads: no}
    - when: status_dc > 0
      if_reads: the spell has a [[status-save]]
      reads: The foe rolls that last.
      steps:
        - roll: status_save
          by: foe
          label: Foe's status save
          dice: 1d20
          against: status_dc
          modifiers:
            - {add: foe_status_save, for: Save bonus}
        - {note: The foe resists the spell's status., when: status_save >= status_dc}
        - {note: The foe suffers the spell's status., when: status_save < status_dc}
    - {outcome: critical, when: is_critical}
    - outcome: cast
