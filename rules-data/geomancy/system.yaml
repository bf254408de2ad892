name: Combat in Geomancy
short_name: Geomancy
position: 3
accent: "#7a3e9d"
noun: move
nouns: moves
summary: A d20 fantasy combat system of choices, in which the target of every strike picks how to answer it.
fan_work: yes
credit: Adapted from "Combat in Geomancy", a page of LiMaWiki by the game's designer, who is not named there.

kinds:
  offensive: Offensive moves
  defensive: Defensive moves
  inaction: Doing nothing

stats:
  used: {label: Used, help: When you can use the move., type: choice, options: {turn: On your turn, reaction: When attacked, stance: As a stance}}
  rolls: {label: You roll, help: What your d20 is for., type: choice, options: {strike: To strike, dodge: To dodge, parry: To parry, cast: To cast, nothing: Nothing}}
  modifier: {label: Modifier, type: number, help: Added to your roll.}
  save: {label: Foe's save, help: The attribute whose Skill bonus the foe adds to their d20., type: choice, options: {str: STR, agi: AGI, con: CON}}
  dc: {label: Save DC, type: number, help: "With your skill added, the number that the foe's d20 and bonus must reach."}
  damage: {label: Damage, type: dice, help: "With a sign, it adds to your weapon's damage. Without one, it replaces it."}
  effect: {label: Effect, type: text, help: What it does besides damage.}
columns: [used, rolls, modifier, save, damage, effect]
odds_columns:
  - {label: Works}
ladder: kind
condition:
  damage_taken:
    label: Damage taken
    min: 0
    shown: "{you.damage_taken} damage"
    help: It does not hamper you until it reaches your hit points, and it stays until you are healed.
  hp_left:
    label: HP
    be: max(0, you.hit_points - you.damage_taken)
    shown: HP {you.hp_left}/{you.hit_points}
    shown_when: yes
    help: At 0 you are out of the fight. A blow that takes more HP than you have left kills you.
  sp_left:
    label: SP left
    default_from: you.sp
    account: yes
    min: 0
    max: 50
    shown: SP {you.sp_left}
    shown_when: you.sp_left > 0
    help: Spend 1 to roll a strike, parry, dodge, cast or skill again. Each critical earns 1, and you keep them between fights.
  stance:
    label: Stance
    from: stances
    help: Take one as your turn starts, for its bonus and its limits. When your next turn starts, keep it, change it or drop it.
  stunned:
    label: Stunned
    type: yes-no
    help: You lose your next turn, and cannot dodge, parry or Simo-Strike until it has passed. You still make saves.
  prone:
    label: Prone
    type: yes-no
    help: You can parry and cast, but not dodge, run or attack with a weapon or shield. Getting up takes your move.
  disarmed:
    label: Disarmed
    type: yes-no
    help: You cannot attack or parry with that weapon. Picking it up takes your move.
  arm_minutes:
    label: Minutes with a disabled arm
    min: 0
    shown: arm disabled {you.arm_minutes} min
    help: Your bonuses to strike, to parry and on skills are halved, until the minutes have passed.
  legs_minutes:
    label: Minutes with disabled legs
    min: 0
    shown: legs disabled {you.legs_minutes} min
    help: Your SPD falls to a quarter, until the minutes have passed.
  head_minutes:
    label: Minutes with a disabled head
    min: 0
    shown: head disabled {you.head_minutes} min
    help: Your bonus on every d20 is halved, your SPD falls to a quarter, and you have no spells or abilities, until the minutes have passed.
  st_lost:
    label: Armor ST lost
    min: 0
    shown: armor −{you.st_lost} ST
    shown_when: you.st_lost > 0 and you.armor_ac > 0
    help: Each parry wears down any armor of yours by the halved damage. The full game says when it breaks, and how to mend it.
  # What hinders a fighter waits for the end of their turn, if that turn is tied with another.
  on_tied_turn: {label: On a tied turn, type: yes-no, shown: no}
  prone_due: {label: Prone after this turn, type: yes-no, shown: no}
  disarm_due: {label: Disarmed after this turn, type: yes-no, shown: no}
  arm_due: {label: Minutes due on an arm, min: 0, shown: no}
  legs_due: {label: Minutes due on the legs, min: 0, shown: no}
  head_due: {label: Minutes due on the head, min: 0, shown: no}
  hindrance_due:
    label: Spared by a tie
    be: you.prone_due or you.disarm_due or you.arm_due + you.legs_due + you.head_due > 0
    shown: Spared by a tie until the turn ends
    help: Someone tied with you in initiative has tripped, disarmed or disabled you. It takes hold as your turn ends.
  stature:
    label: Size
    be: you.size_class
    shown: "{abs(you.size_class)} size(s) {'above' if you.size_class > 0 else 'below'} Medium"
    shown_when: you.size_class != 0
  # What a turn gives.
  moves_left:
    label: Moves left
    default: 1
    min: 0
    per_round: yes
    shown: no
    help: You make one move a turn, and may walk up to your SPD before it. A hit that is not parried, even a Trip or Disarm, lets you check for an extra attack.
  stance_choices:
    label: Choices of stance left
    default: 1
    min: 0
    per_round: yes
    shown: no
    help: You may take one stance as your turn starts, before your move.
  last_stance: {label: Last turn's stance, from: stances, shown: no}
  answer_modifier: {label: Modifier of the latest answer, shown: no}
  owed_cast: {label: May dual cast, type: yes-no, shown: no}
  # The ladder of extra attacks: a hit is owed a check, the check earns a strike, and that strike's check is a rung higher.
  owed_check: {label: Owed an extra attack check, type: yes-no, shown: no}
  extra_earned: {label: Extra attack earned, min: 0, shown: no}
  next_rung: {label: Number of the next extra attack, default: 1, min: 1, shown: no}
  # What is open to a fighter now.
  may_take_stance: {be: you.stance_choices > 0 and you.moves_left > 0 and you.extra_earned == 0}
  stance_allows_strike: {be: "you.stance in ['no-stance', 'offensive']"}
  has_spell: {be: you.cast_bonus.given or you.cast_dc.given or you.spell_damage.given or you.spell_cost.given or you.save_dc.given or you.status_dc.given}
  can_parry: {be: not you.disarmed or you.with_shield}
  may_parry: {be: "you.can_parry and you.stance not in ['concentration', 'reflexive']"}
  may_dodge: {be: "not you.prone and you.stance in ['no-stance', 'reflexive']"}
  may_strike_back: {be: you.stance_allows_strike and not you.prone and not you.disarmed}
  # The usual defense or, where that is forbidden, the nearest one that is not.
  answer:
    be: >-
      'nothing' if you.usual_defense == 'nothing' and you.stance_allows_strike
      else 'simo-strike' if you.usual_defense == 'simo-strike' and you.may_strike_back
      else 'dodge' if you.may_dodge and (you.usual_defense == 'dodge' or not you.may_parry)
      else 'parry' if you.may_parry else 'nothing'
  # What the other side of a roll meets, with stance and injuries counted.
  stance_bonus:
    be: >-
      you.stance.bonus + (0 if you.head_minutes > 0 else you.offensive_level if you.stance == 'offensive'
      else you.defensive_level if you.stance == 'defensive' else you.reflexive_level)
  offense: {be: you.stance_bonus if you.stance == 'offensive' and not you.magic_weapon else 0}
  bracing: {be: you.stance_bonus if you.stance == 'defensive' else 0}
  head_divisor: {be: 2 if you.head_minutes > 0 else 1}
  weapon_bonus: {be: "min(you.attack_bonus, you.attack_bonus / (2 if you.arm_minutes > 0 else you.head_divisor))"}
  agi_check: {be: "min(you.agility, you.agility / you.head_divisor)"}
  spell_check: {be: "min(you.spell_save_bonus, you.spell_save_bonus / you.head_divisor)"}

fight:
  defeated: you.damage_taken >= you.hit_points
  dead: you.damage_taken > you.hit_points
  out: you.damage_taken >= you.hit_points or you.stunned
  harm: damage_taken
  order: {roll: initiative, value: initiative, once: yes, simultaneous: yes, tied: on_tied_turn}
  goes_on: you.owed_check or you.extra_earned > 0 or you.owed_cast
  turn_start:
    - {effect: you.last_stance, to: you.stance}
    - {effect: you.stance, to: no-stance}
    - {effect: you.owed_check, to: no}
    - {effect: you.extra_earned, to: 0}
    - {effect: you.owed_cast, to: no}
  consequences:
    - {effect: you.prone, to: yes, when: &falls you.prone_due and not you.on_tied_turn}
    - {effect: you.prone_due, to: no, when: *falls}
    - {effect: you.disarmed, to: yes, when: &drops you.disarm_due and not you.on_tied_turn}
    - {effect: you.disarm_due, to: no, when: *drops}
    - {effect: you.arm_minutes, to: "max(you.arm_minutes, you.arm_due)", when: &arm you.arm_due > 0 and not you.on_tied_turn}
    - {effect: you.arm_due, to: 0, when: *arm}
    - {effect: you.legs_minutes, to: "max(you.legs_minutes, you.legs_due)", when: &legs you.legs_due > 0 and not you.on_tied_turn}
    - {effect: you.legs_due, to: 0, when: *legs}
    - {effect: you.head_minutes, to: "max(you.head_minutes, you.head_due)", when: &head you.head_due > 0 and not you.on_tied_turn}
    - {effect: you.head_due, to: 0, when: *head}
  role: >-
    'tool' if (kind == 'inaction' or stats.used == 'reaction' and stats.rolls == 'nothing') and not stats.save.given
    else 'reaction' if stats.used == 'reaction' or stats.rolls in ['dodge', 'parry'] or (kind == 'defensive' and not stats.rolls.given)
    else 'action'
  # An answer dodges, parries or strikes back according to what it rolls, and adds its modifier.
  reaction:
    usual: no
    sets:
      foe_defense: >-
        'parry' if stats.rolls == 'parry' else 'dodge' if stats.rolls == 'dodge' or (kind == 'defensive' and not stats.rolls.given)
        else 'simo-strike'
    effects: [{effect: you.answer_modifier, to: stats.modifier}]
  costs:
    - {id: move, spend: moves_left, unit: move(s), when: role == 'action'}
  forbids:
    - id: extra-attack
      when: role == 'action' and you.extra_earned > 0
      reason: An extra attack is only a strike with your primary weapon.
    - id: stance-strike
      when: (stats.rolls == 'strike' or stats.save.given or (kind == 'offensive' and not stats.rolls.given)) and stats.rolls != 'cast' and not you.stance_allows_strike
      reason: You cannot strike in {you.stance} Stance.
    - id: prone-strike
      when: (stats.rolls == 'strike' or stats.save.given or (kind == 'offensive' and not stats.rolls.given)) and stats.rolls != 'cast' and you.prone
      reason: You cannot attack with a weapon or shield while you are prone.
    - id: no-weapon
      when: (stats.rolls == 'strike' or (kind == 'offensive' and not stats.rolls.given and not stats.save.given)) and you.disarmed
      reason: You must pick up your weapon first.
    - id: stance-dodge
      when: (stats.rolls == 'dodge' or (kind == 'defensive' and not stats.rolls.given)) and you.stance not in ['no-stance', 'reflexive']
      reason: You cannot dodge in {you.stance} Stance.
    - id: prone-dodge
      when: (stats.rolls == 'dodge' or (kind == 'defensive' and not stats.rolls.given)) and you.prone
      reason: You cannot dodge while you are prone.
    - id: stance-parry
      when: stats.rolls == 'parry' and you.stance in ['concentration', 'reflexive']
      reason: You cannot parry in {you.stance} Stance.
    - id: nothing-to-parry-with
      when: stats.rolls == 'parry' and not you.can_parry
      reason: You cannot parry without a weapon or shield.
    - id: stance-cast
      when: stats.rolls == 'cast' and you.stance not in ['no-stance', 'concentration']
      reason: You cannot cast in {you.stance} Stance.
    - id: head-cast
      when: stats.rolls == 'cast' and you.head_minutes > 0
      reason: You cannot cast while your head is disabled.
  actions:
    get-up: {label: Get up, role: action, when: you.prone, effects: [{effect: you.prone, to: no}]}
    rearm: {label: Pick up the weapon, role: action, when: you.disarmed, effects: [{effect: you.disarmed, to: no}]}
    use-item: {label: Use an item or potion, role: action}
    run:
      label: Run
      role: action
      forbids:
        - {when: you.stance != 'no-stance', reason: "You cannot run in {you.stance} Stance."}
        - {when: you.prone, reason: You cannot run while you are prone.}
    keep-stance: &choice-of-stance
      label: Keep last turn's stance
      when: you.may_take_stance and you.last_stance != 'no-stance' and you.stance == 'no-stance'
      forbids: [{when: not (on_turn and you.may_take_stance), reason: "You choose a stance only once, as your turn starts."}]
      costs: [{spend: stance_choices, unit: choice(s) of stance}]
      effects: [{effect: you.stance, to: you.last_stance}]
    drop-stance:
      <<: *choice-of-stance
      label: Drop the stance
      when: you.may_take_stance and (you.stance != 'no-stance' or you.last_stance != 'no-stance')
      effects: [{effect: you.stance, to: no-stance}, {effect: you.last_stance, to: no-stance}]
    offensive:
      <<: *choice-of-stance
      label: Take the offensive stance
      when: you.may_take_stance and you.stance != 'offensive'
      effects: [{effect: you.stance, to: offensive}]
    defensive:
      <<: *choice-of-stance
      label: Take the defensive stance
      when: you.may_take_stance and you.stance != 'defensive'
      effects: [{effect: you.stance, to: defensive}]
    reflexive:
      <<: *choice-of-stance
      label: Take the reflexive stance
      when: you.may_take_stance and you.stance != 'reflexive'
      effects: [{effect: you.stance, to: reflexive}]
    concentration:
      <<: *choice-of-stance
      label: Take the concentration stance
      when: you.may_take_stance and you.stance != 'concentration' and you.has_spell
      effects: [{effect: you.stance, to: concentration}]
    minute:
      label: A minute passes
      role: tool
      when: you.arm_minutes + you.legs_minutes + you.head_minutes > 0
      effects: [{effect: you.arm_minutes, add: -1}, {effect: you.legs_minutes, add: -1}, {effect: you.head_minutes, add: -1}]
    recover:
      label: Recover, without healing
      rest: yes
      effects:
        - {effect: you.stance, to: no-stance}
        - {effect: you.prone, to: no}
        - {effect: you.disarmed, to: no}
        - {effect: you.arm_minutes, to: 0}
        - {effect: you.legs_minutes, to: 0}
        - {effect: you.head_minutes, to: 0}
        - {effect: you.last_stance, to: no-stance}
    heal: {label: Heal to full HP, rest: yes, when: you.damage_taken > 0, effects: [{effect: you.damage_taken, to: 0}]}

inputs:
  attack_bonus:
    label: Attack Bonus
    called: your Attack Bonus
    default: 4
    min: -50
    max: 100
    whose: you
    main: yes
    help: Your bonus with the weapon, for strikes and parries.
  foe_defense:
    label: Foe's defense
    called: the foe's defense
    options: {nothing: Nothing, dodge: Dodge, parry: Parry, simo-strike: Simo-Strike}
    default: dodge
    whose: foe
    main: yes
    fill: "'nothing'"
    foe_stat: usual_defense
  foe_modifier:
    label: Modifier of the foe's answer
    called: the modifier of the foe's answer
    min: -50
    max: 100
    by_hand: no
    help: Dodge, Parry and Simo-Strike have none.
    fill: foe.answer_modifier
  foe_bonus:
    label: Foe's bonus
    called: the foe's bonus
    default: 2
    min: -50
    max: 100
    whose: foe
    main: yes
    help: Their AGI Skill bonus, to dodge. It stands in for their Attack Bonus until you give that.
    fill: foe.agi_check + (foe.stance_bonus if foe.stance == 'reflexive' else 0)
    foe_stat: agility
  weapon_skill: {label: Weapon skill, called: your weapon skill, default_from: attack_bonus, min: -50, max: 100, whose: you, main: yes}
  weapon_damage: {label: Weapon damage, called: your weapon's damage, type: dice, or_total: yes, default: 1d8, whose: you}
  agility: {label: AGI Skill bonus, called: your AGI Skill bonus, default: 2, min: -50, max: 60, whose: you, main: yes}
  foe_damage:
    label: Foe's damage
    called: the foe's damage
    type: dice
    or_total: yes
    default: 1d8
    whose: foe
    fill: foe.weapon_damage + foe.offense
    foe_stat: weapon_damage
  foe_attack_bonus:
    label: Foe's Attack Bonus
    called: the foe's Attack Bonus
    default_from: foe_bonus
    min: -50
    max: 100
    whose: foe
    main: yes
    fill: foe.weapon_bonus + foe.offense
    foe_stat: attack_bonus
  foe_parry_bonus:
    label: Foe's parry bonus
    called: the foe's parry bonus
    default_from: foe_attack_bonus
    min: -50
    max: 100
    whose: foe
    fill: foe.weapon_bonus + foe.bracing
  foe_armor: {label: Foe's DEF and AC, called: the foe's DEF and AC, min: 0, max: 1000, whose: foe, fill: foe.defense + foe.armor_ac + foe.bracing}
  foe_shield_ac:
    label: Foe's shield AC
    called: the AC of the foe's shield
    min: 0
    max: 1000
    whose: foe
    by_hand: no
    help: Leave it at 0 unless they parry with a shield.
    fill: foe.shield_ac if foe.with_shield else 0
  foe_armor_ac:
    label: Foe's armor AC
    called: the AC of the foe's armor
    min: 0
    max: 1000
    whose: foe
    by_hand: no
    help: The part of their DEF and AC that they lose if a shield parry fails.
    fill: foe.armor_ac
  hit_points: {label: Hit points, called: your hit points, default: 20, min: 1, max: 10000, whose: you}
  hp_left: {label: Your HP left, called: the HP that you have left, default_from: hit_points, min: 0, max: 10000, by_hand: no, fill: you.hp_left}
  usual_defense:
    label: Usual defense
    called: your usual defense
    options: {nothing: Nothing, dodge: Dodge, parry: Parry, simo-strike: Simo-Strike}
    default: dodge
    whose: you
    help: How you answer a strike, unless you pick another answer. If it is forbidden, you parry or dodge.
  defense: {label: DEF, called: your DEF, min: 0, max: 1000, whose: you}
  armor_ac: {label: Armor AC, called: your armor's AC, min: 0, max: 1000, whose: you}
  shield_ac: {label: Shield AC, called: your shield's AC, min: 0, max: 1000, whose: you}
  with_shield:
    label: Parry with a shield
    called: you parry with a shield
    opposite: you parry with a weapon
    type: yes-no
    whose: you
  shield_skill:
    label: Shield fighting skill
    called: your shield fighting skill
    default_from: weapon_skill
    min: -50
    max: 100
    whose: you
  shield_bonus:
    label: Attack Bonus with a shield
    called: your Attack Bonus with the shield
    default_from: attack_bonus
    min: -50
    max: 100
    whose: you
  shield_damage:
    label: Shield damage
    called: your shield's damage
    type: dice
    or_total: yes
    default_from: weapon_damage
    whose: you
    help: Your weapon's damage stands in until you enter this.
  two_handed_sword:
    label: Two-handed sword
    called: your weapon is a two-handed sword
    type: yes-no
    whose: you
    help: A Slam Attack needs one.
  ndam: {label: NDAM (M), called: your NDAM (M), min: -50, max: 1000, whose: you}
  stance: {label: Stance, called: your stance, from: stances, by_hand: no, fill: you.stance}
  offensive_level: &ability
    label: Offensive Stance level
    called: your level in Offensive Stance
    min: 0
    max: 50
    whose: you
    help: Your level in this warrior ability. It counts only while you are in the stance.
  defensive_level: {<<: *ability, label: Defensive Stance level, called: your level in Defensive Stance}
  reflexive_level: {<<: *ability, label: Reflexive Stance level, called: your level in Reflexive Stance}
  concentration_level: {<<: *ability, label: Concentration Stance level, called: your level in Concentration Stance}
  aim: {label: Called shot, called: the part that you aim at, from: called-shot-targets, by_hand: no}
  off_hand:
    label: Off-hand strike
    called: you strike with your off hand
    opposite: you strike with your main hand
    type: yes-no
    by_hand: no
    fill: you.disarmed and you.two_weapon_skill > 0
  is_extra: {label: It is an extra attack, called: it is an extra attack, type: yes-no, by_hand: no, fill: you.extra_earned > 0}
  two_weapon_skill:
    label: Two Weapon Fighting
    called: your Two Weapon Fighting
    min: 0
    max: 100
    whose: you
    help: Leave it at 0 if you lack the skill.
  disabled:
    label: Your arm or head is disabled
    called: your arm or head is disabled
    type: yes-no
    by_hand: no
    fill: you.arm_minutes + you.head_minutes > 0
  head_disabled:
    label: Your head is disabled
    called: your head is disabled
    type: yes-no
    default_from: disabled
    by_hand: no
    help: All your bonuses are halved, and you have no spells or abilities. Clear this if it is only an arm.
    fill: you.head_minutes > 0
  magic_weapon:
    label: Your weapon is magical
    called: your weapon is magical
    type: yes-no
    whose: you
    by_hand: no
    help: Full Offensive Stance adds nothing to it.
  disarmed: {label: You are disarmed, called: you are disarmed, type: yes-no, by_hand: no, fill: you.disarmed}
  hemmed_in: {label: No square next to you is open, called: no square next to you is open, type: yes-no, by_hand: no}
  sever: {label: Use Sever, called: you use Sever, type: yes-no, by_hand: no, help: "Critical hits start one lower on the die, but no other ability counts."}
  foe_sever: {label: The foe uses Sever, called: the foe uses Sever, type: yes-no, by_hand: no}
  too_large:
    label: The foe is two or more size classes larger
    called: the foe is two or more size classes larger than you
    type: yes-no
    fill: foe.size_class - you.size_class >= 2
  cast_bonus: {label: Casting bonus, called: your casting bonus, default: 4, min: -50, max: 100, whose: you, main: yes}
  cast_dc:
    label: CAST DC
    called: the spell's CAST DC
    default: 15
    min: 0
    max: 200
    whose: you
    main: yes
    help: A character keeps the numbers of the spell that they usually cast. One who has none of them cannot cast.
  spell_damage:
    {label: Spell damage, called: the spell's damage, type: dice, or_none: yes, or_total: yes, default: 2d6, whose: you, main: yes}
  spell_cost: {label: Spell's normal PE cost, called: the spell's normal cost, default: 10, min: 0, max: 10000, whose: you}
  foe_save:
    label: Foe's save bonus
    called: the foe's save bonus
    default: 2
    min: -50
    max: 100
    whose: foe
    main: yes
    help: The Skill bonus of the attribute that they save with.
    fill: foe.spell_check
    foe_stat: spell_save_bonus
  foe_str_save: &save
    label: Foe's STR save bonus
    called: the foe's STR Skill bonus
    default_from: foe_save
    min: -50
    max: 100
    whose: foe
    main: yes
    fill: min(foe.str_bonus, foe.str_bonus / foe.head_divisor)
  foe_agi_save: {<<: *save, label: Foe's AGI save bonus, called: the foe's AGI Skill bonus, fill: foe.agi_check}
  foe_con_save:
    <<: *save
    label: Foe's CON save bonus
    called: the foe's CON Skill bonus
    fill: min(foe.con_bonus, foe.con_bonus / foe.head_divisor)
  save_dc: {label: Save DC, called: the save DC, min: 0, max: 200, whose: you, help: Leave it at 0 if the spell allows no save.}
  saved_percent:
    label: Percent of damage after a save
    called: the percentage that gets past a save
    default: 50
    min: 0
    max: 100
    whose: you
  status_dc: {label: Status save DC, called: the status save DC, min: 0, max: 200, whose: you, help: Leave it at 0 if the spell has no status.}
  foe_status_save:
    label: Foe's status save bonus
    called: the foe's status save bonus
    default_from: foe_save
    min: -50
    max: 100
    whose: foe
  sp: {label: SP, called: your SP, min: 0, max: 50, whose: you}
  sp_left:
    label: SP left
    called: the SP that you have left
    default_from: sp
    min: 0
    max: 50
    by_hand: no
    help: With any, you are offered a reroll after a failure, or a strike that shows 10 or less.
    fill: you.sp_left
  foe_sp_left: {label: Foe's SP left, called: the SP that the foe has left, min: 0, max: 50, by_hand: no, fill: foe.sp_left}
  str_bonus: {label: STR Skill bonus, called: your STR Skill bonus, default: 2, min: -50, max: 100, whose: you}
  con_bonus: {label: CON Skill bonus, called: your CON Skill bonus, default: 2, min: -50, max: 100, whose: you}
  spell_save_bonus: {label: Save bonus against spells, called: your save bonus against spells, default: 2, min: -50, max: 100, whose: you}
  improved_initiative: {label: Improved Initiative, called: your Improved Initiative, min: -50, max: 100, whose: you}
  speed: {label: SPD, called: your SPD, default: 30, min: 0, max: 1000, whose: you}
  size_class: {label: Size class, called: your size class, min: -10, max: 10, whose: you, help: "0 is Medium, 1 is Large, and −1 is a class below Medium."}
  ties: {label: Ties go to, called: ties, options: {attacker: The attacker, defender: The defender}, default: attacker, whose: table, by_hand: no}
  critical_from:
    label: Critical from
    called: the lowest critical roll
    default: 20
    min: 2
    max: 20
    whose: table
    by_hand: no
    help: The lowest natural roll that is a critical success.

outcomes:
  not-allowed: {label: You cannot do that, short: Not allowed, success: no}
  fumble: {label: Critical failure, short: Fumble, success: no, text: "A natural 1 always fails."}
  dodged: {label: The foe dodges, short: Dodged, success: no, text: They step 5 feet aside and are unharmed.}
  parried: {label: The foe parries, short: Parried, success: no}
  too-weak: {label: "Hit, but nothing is disabled", short: Too weak, success: no}
  saved: {label: The foe saves, short: Saved, success: no}
  failed: {label: You fail, short: Fails, success: no}
  spell-fails: {label: The spell fails, short: Fails, success: no, text: "You fall short of its [[cast-dc]], and nothing happens."}
  critically-struck:
    label: You take a critical hit
    short: Critical on you
    success: no
    text: A [[critical-hit]] allows no defense and does double damage.
  struck: {label: You are hit, success: no}
  hit: {label: Hit, success: yes}
  cast: {label: The spell is cast, short: Cast, success: yes}
  critical: {label: Critical hit, short: Critical, success: yes, text: "A [[critical-hit]] does double damage."}
  affected: {label: The move works, short: Works, success: yes}
  knocked-down:
    label: The foe is knocked down
    short: Knocked down
    success: yes
    text: They are [[prone]] until they spend a move to get up.
    effects: [{effect: foe.prone, to: yes, when: not foe.on_tied_turn}, {effect: foe.prone_due, to: yes, when: foe.on_tied_turn}]
  stunned:
    label: The foe is stunned
    short: Stunned
    success: yes
    text: They are [[stunned]], so they cannot defend, and lose their next turn.
    effects: [{effect: foe.stunned, to: yes, turns: 1}]
  you-dodge: {label: You dodge, success: yes, text: You take no damage. Step 5 feet into an open square.}
  you-parry: {label: You parry, success: yes, text: The damage is halved.}
  foe-fumbles:
    label: The foe fails critically
    short: Foe fumbles
    success: yes
    text: Their attack misses, and the DM picks a [[mishaps|mishap]] for them.

# A move with no steps of its own rolls by its stats. Without `rolls`, a defensive move dodges, a move that lists a save
# but no modifier or damage forces just that save, and any other strikes.
steps:
  - let: action
    quiet: yes
    be: >-
      stats.rolls if stats.rolls.given else 'dodge' if kind == 'defensive'
      else 'nothing' if kind == 'inaction' or (stats.save.given and not stats.modifier.given and not stats.damage.given)
      else 'strike'
  # A stance's effect describes its bonus, and is not something that happens to the foe.
  - {let: has_effect, quiet: yes, be: stats.effect.given and stats.used != 'stance'}
  - {use: dodge, with: {with_effect: [{use: effect, with: {works: avoids}, when: has_effect}]}, when: action == 'dodge'}
  - {use: parry, with: {with_effect: [{use: effect, with: {works: holds}, when: has_effect}]}, when: action == 'parry'}
  - {use: cast, with: {with_effect: [{use: effect, when: has_effect}]}, when: action == 'cast'}
  - {use: no-defense, when: action == 'nothing' and not stats.save.given}
  - {use: weapon-strike, when: action == 'strike' and not has_effect and not stats.save.given}
  - {use: may-strike, when: action == 'nothing'}
  - id: strike-action
    when: action == 'strike'
    steps:
      - use: strike
      - id: with-damage
        when: stats.damage.given
        steps:
          - use: damage-roll
          - use: deal-damage
          - use: report-damage
      - {outcome: parried, when: is_parried, reads: "If they parry, nothing more happens."}
      - {use: offer-extra-attack, with: {felled: is_felled}}
  - id: with-save
    when: stats.save.given
    steps:
      - use: foe-saves
      - {outcome: saved, when: save >= dc, say: The move has no further effect., reads: "If they {@when.verb} it, the move has no further effect."}
  - {use: effect, when: has_effect}
  - {outcome: affected, reads: no}

aspects:
  attack: |
    Roll a d20 and add your Attack Bonus. There is no fixed number to hit: the strike lands unless the foe's own roll
    {to_win('defender').verbs} it. A natural
    {critical_from}{'' if critical_from == 20 else ' or more'} always hits and a natural 1 always fails. Each hit gives
    a chance at an [[extra-attack]].
  defense: |
    The target chooses for every attack, at no cost. [[dodge]] avoids all of the damage, [[parry]] halves it, and
    [[simo-strike]] accepts the blow in order to land one in return.
  grappling: |
    There are no holds or throws. [[bull-rush]], [[charge]] and [[trip]] put the foe on the ground, and [[disarm]] takes
    their weapon.
  damage: |
    Roll the weapon's dice, subtract [[def]] and [[ac]], and take the rest from hit points. A [[critical-hit]] doubles the
    roll. A [[term:called-shot]] turns damage into minutes with a disabled arm, legs or head.

quick_reference: |
  **Your turn:** take, keep or drop a [[stance]], go up to your [[spd]], then make one move.

  **Strike:** d20 + Attack Bonus. It hits unless the defender's d20 + bonus
  {to_win('defender').verbs} it.

  | Defense | Adds | If it {to_win('defender').verbs} the strike |
  |---|---|---|
  | [[dodge]] | AGI Skill | No damage; step 5 feet |
  | [[parry]] | Weapon bonus | Half damage, before DEF and AC |
  | [[simo-strike]] | Weapon bonus | Both sides deal damage |

  **Natural {critical_from}{'' if critical_from == 20 else ' or more'}:** no defense, double damage, +1 [[sp]].
  **Natural 1:** you fail, with a [[mishaps|mishap]]. **1 SP:** roll again.

  **After a hit:** {@extra-attack-check.earned.when.verb} {@extra-attack-check.dc.be.1}, then
  {2 * @extra-attack-check.dc.be.1}, then {3 * @extra-attack-check.dc.be.1} with d20 + AGI Skill for each
  [[extra-attack]].

  **[[prone|Prone]]:** you can parry or cast, but not dodge or strike. Getting up is your move.
  **[[stunned|Stunned]]:** no defense, and you lose your next turn.

  **Saves and skills:** d20 + bonus, and reaching the [[dc]] is enough.

  ![[stances]]

  ![[called-shot-targets]]
