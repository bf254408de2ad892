format: 1
name: Combat in Geomancy
short_name: Geomancy
position: 3
accent: "#7a3e9d"
noun: move
nouns: moves
summary: A d20 fantasy combat system of choices, in which the target of every strike picks how to answer it.
credit: Adapted from "Combat in Geomancy", a page of LiMaWiki by the game's designer, who is not named there.

kinds:
  offensive: Offensive moves
  defensive: Defensive moves
  inaction: Doing nothing

stats:
  used: {label: Used, type: choice, options: {turn: On your turn, reaction: When attacked, stance: As a stance}}
  rolls: {label: You roll, type: choice, options: {strike: To strike, dodge: To dodge, parry: To parry, cast: To cast, nothing: Nothing}}
  modifier: {label: Modifier, type: number, help: Added to your roll.}
  save: {label: Foe's save, type: choice, options: {str: STR, agi: AGI, con: CON}}
  dc: {label: Save DC, type: number, help: "With your skill added, the number that the foe's d20 and bonus must reach."}
  damage: {label: Damage, type: dice, help: "With a sign, it adds to your weapon's damage. Without one, it replaces it."}
  effect: {label: Effect, type: text}
columns: [used, rolls, modifier, save, damage, effect]
odds_columns:
  - {label: Works}
ladder: kind
resources:
  - {label: SP, boxes: sp}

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
  foe_bonus:
    label: Foe's bonus
    called: the foe's bonus
    default: 2
    min: -50
    max: 100
    whose: foe
    main: yes
    help: Their AGI Skill bonus when they dodge, and otherwise their bonus with their weapon.
  weapon_skill: {label: Weapon skill, called: your weapon skill, default_from: attack_bonus, min: -50, max: 100, whose: you, main: yes}
  weapon_damage: {label: Weapon damage, called: your weapon's damage, type: dice, or_total: yes, default: 1d8, whose: you}
  agility: {label: AGI Skill bonus, called: your AGI Skill bonus, default: 2, min: -50, max: 60, whose: you, main: yes}
  foe_damage: {label: Foe's damage, called: the foe's damage, type: dice, or_total: yes, default: 1d8, whose: foe}
  foe_armor: {label: Foe's DEF and AC, called: the foe's DEF and AC, min: 0, max: 1000, whose: foe}
  defense: {label: DEF, called: your DEF, min: 0, max: 1000, whose: you}
  armor_ac: {label: Armor AC, called: your armor's AC, min: 0, max: 1000, whose: you}
  shield_ac: {label: Shield AC, called: your shield's AC, min: 0, max: 1000, whose: you}
  with_shield:
    label: Parry with a shield
    called: you parry with a shield
    opposite: you parry with a weapon
    type: yes-no
  stance: {label: Stance, called: your stance, from: stances, by_hand: no}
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
  aim: {label: Called shot, called: the called shot, from: called-shot-targets, by_hand: no}
  off_hand:
    label: Off-hand strike
    called: you strike with your off hand
    opposite: you strike with your main hand
    type: yes-no
    by_hand: no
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
  magic_weapon:
    label: Your weapon is magical
    called: your weapon is magical
    type: yes-no
    whose: you
    by_hand: no
    help: Full Offensive Stance adds nothing to it.
  hemmed_in: {label: No square next to you is open, called: no square next to you is open, type: yes-no, by_hand: no}
  sever: {label: Use Sever, called: you use Sever, type: yes-no, by_hand: no, help: "A natural 19 is a critical hit too, but no other ability counts."}
  foe_sever: {label: The foe uses Sever, called: the foe uses Sever, type: yes-no, by_hand: no}
  too_large:
    label: The foe is two or more size classes larger
    called: the foe is two or more size classes larger than you
    type: yes-no
  cast_bonus: {label: Casting bonus, called: your casting bonus, default: 4, min: -50, max: 100, whose: you, main: yes}
  cast_dc: {label: CAST DC, called: the spell's CAST DC, default: 15, min: 0, max: 200, main: yes}
  spell_damage: {label: Spell damage, called: the spell's damage, type: dice, or_none: yes, or_total: yes, default: 2d6, main: yes}
  foe_save:
    label: Foe's save bonus
    called: the foe's save bonus
    default: 2
    min: -50
    max: 100
    whose: foe
    main: yes
    help: The Skill bonus of the attribute that they save with.
  save_dc: {label: Save DC, called: the save DC, min: 0, max: 200, help: Leave it at 0 if the spell allows no save.}
  saved_percent:
    label: Percent of damage after a save
    called: the percentage that gets past a save
    default: 50
    min: 0
    max: 100
  status_dc: {label: Status save DC, called: the status save DC, min: 0, max: 200, help: Leave it at 0 if the spell has no status.}
  foe_status_save:
    label: Foe's status save bonus
    called: the foe's status save bonus
    default_from: foe_save
    min: -50
    max: 100
    whose: foe
  sp: {label: SP, called: your SP, min: 0, max: 50, whose: you}

outcomes:
  not-allowed: {label: You cannot do that, short: Not allowed, success: no}
  fumble: {label: Critical failure, short: Fumble, success: no, text: "Your natural 1 fails, unless you spend 1 [[sp]] to roll again."}
  dodged: {label: The foe dodges, short: Dodged, success: no, text: They step 5 feet aside and are unharmed.}
  parried: {label: The foe parries, short: Parried, success: no}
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
  knocked-down: {label: The foe is knocked down, short: Knocked down, success: yes, text: "They are [[prone]]."}
  stunned: {label: The foe is stunned, short: Stunned, success: yes, text: "The [[stunned|stun]] lasts 1 round."}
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
      - use: offer-extra-attack
  - id: with-save
    when: stats.save.given
    steps:
      - use: foe-saves
      - {outcome: saved, when: save >= dc, say: The move has no further effect., reads: "If they reach it, the move has no further effect."}
  - {use: effect, when: has_effect}
  - {outcome: affected, reads: no}

aspects:
  attack: |
    Roll a d20 and add your Attack Bonus. There is no fixed number to hit: the strike lands unless the foe's own roll beats
    it. A natural 20 always hits and a natural 1 always fails. Each hit gives a chance at an [[extra-attack]].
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
  **Your turn:** pick a [[stance]] if you want one, move up to your [[spd]], then make one move.

  **Strike:** d20 + Attack Bonus. It hits unless the defender's d20 + bonus is higher.

  | Defense | Adds | If it beats the strike |
  |---|---|---|
  | [[dodge]] | AGI Skill | No damage; step 5 feet |
  | [[parry]] | Weapon bonus | Half damage, before DEF and AC |
  | [[simo-strike]] | Weapon bonus | Both sides deal damage |

  **Natural 20:** no defense, double damage, +1 [[sp]]. **Natural 1:** you fail, with a [[mishaps|mishap]].

  **After a hit:** beat 10, then 20, then 30 with d20 + AGI Skill for each [[extra-attack]].

  **Saves and skills:** d20 + bonus, and reaching the [[dc]] is enough.

  ![[stances]]

  ![[called-shot-targets]]
