# Each list as it was first released, so that house rules go on naming the same items. New items are not listed.
# See "When a shipped game changes" in docs/house-rules.md.
format: 1
# The ids that it then had. A project may be using any other, and keeps it.
ids:
  maneuver: bull-rush cast-spell charge disarm dodge full-concentration-stance full-defensive-stance
    full-offensive-stance full-reflexive-stance nothing parry shield-bash simo-strike slam-attack striking trip
  roll: called-shot dual-cast extra-attack-check initiative movement multiple-attacks skill-check spell-save
  chapter: how-this-game-rolls turns extra-attacks spells called-shots criticals
  table: stances called-shot-targets scatter mishaps
  term: ac aegis attack-bonus called-shot cast-dc critical-failure critical-hit dc def dm dual-cast extra-attack
    natural-roll ndam off-hand pe prone reaction run save sever size-class skill-bonus sp spd spell-failure-table
    spell-introduction st stance status-save stunned
  procedure: attack-roll foe-defends may-strike strike foe-strikes-back damage-roll deal-damage report-damage
    offer-extra-attack effect weapon-strike foe-saves stunning-blow foe-strikes incoming-strike take-damage no-defense
    failed-defense dodge parry cast
system:
  odds_columns: [Works]
  resources: [SP]
  steps: [action, has_effect, dodge, parry, cast, no-defense, weapon-strike, may-strike, strike-action, with-save, effect, affected]
  steps.3.with.with_effect: [effect]
  steps.4.with.with_effect: [effect]
  steps.5.with.with_effect: [effect]
  steps.9.steps: [strike, with-damage, parried, offer-extra-attack]
  steps.9.steps.2.steps: [damage-roll, deal-damage, report-damage]
  steps.10.steps: [foe-saves, saved]
maneuver:bull-rush:
  steps: [may-strike, foe-saves, saved, knocked-down]
  examples: [[(1), knocked-down]]
  rulings: [(1)]
maneuver:cast-spell:
  steps: [cast]
  examples: [[(1), cast]]
  rulings: [(1)]
maneuver:charge:
  steps: [may-strike, foe-saves, knocked-down, foe-strikes, foe-fumbles, no-defense, defense_bonus, [footing, Your defense], natural-one, footing-lost, footing-kept]
  steps.4.with.extra: [Tripping a charger]
  steps.8.modifiers: [Bonus, Disabled]
  examples: [[(1), tripped]]
  rulings: [(1), (2)]
maneuver:disarm:
  steps: [not-allowed, strike, parried, direction, offer-extra-attack, disarmed]
  examples: [[(1), disarmed]]
  rulings: [(1)]
maneuver:dodge:
  steps: [dodge]
  examples: [[(1), struck]]
maneuver:full-concentration-stance:
  steps: [cast]
  examples: [[(1), cast]]
maneuver:full-defensive-stance:
  steps: [parry]
  examples: [[(1), you-parry]]
maneuver:full-offensive-stance:
  steps: [weapon-strike]
  examples: [[(1), hit]]
maneuver:full-reflexive-stance:
  steps: [dodge]
  examples: [[(1), you-dodge]]
  rulings: [(1)]
maneuver:nothing:
  steps: [no-defense]
  examples: [[(1), struck]]
  rulings: [(1)]
maneuver:parry:
  steps: [parry]
  examples: [[(1), you-parry]]
  rulings: [(1), (2)]
maneuver:shield-bash:
  steps: [strike, damage-roll, deal-damage, stunning-blow]
  steps.2.with.extra: [NDAM (M)]
  examples: [[(1), stunned]]
maneuver:simo-strike:
  steps: [may-strike, foe-strikes, [attack, Simo-Strike], lands, on-landing, foe-fumbles, take-damage, traded, failed-defense]
  steps.3.modifiers: [Weapon, Disabled, Full Offensive Stance, This move]
  steps.5.steps: [damage-roll, [dealt, Damage dealt], hp-lost]
  steps.6.steps: [fumble-note, hit, fumble, both-miss]
  examples: [[(1), traded]]
  rulings: [(1), (2)]
maneuver:slam-attack:
  steps: [strike, damage-roll, halved, deal-damage, stunning-blow]
  examples: [[(1), saved]]
  rulings: [(1)]
maneuver:striking:
  steps: [weapon-strike]
  examples: [[(1), parried], [(2), critical]]
  rulings: [(1)]
maneuver:trip:
  steps: [not-allowed, strike, parried, offer-extra-attack, knocked-down]
  steps.2.with.extra: [[The foe is running or charging, foe_running]]
  examples: [[(1), knocked-down]]
  rulings: [(1)]
roll:called-shot:
  steps: [weapon-strike]
  examples: [[(1), hit]]
roll:dual-cast:
  steps: [cost, second-cost, cast]
  examples: [[(1), cast]]
roll:extra-attack-check:
  steps: [dc, check, earned, failed]
  steps.2.modifiers: [AGI Skill]
  examples: [[(1), failed]]
roll:initiative:
  steps: [initiative, rolled]
  steps.1.modifiers: [Improved Initiative]
  examples: [[(1), rolled]]
roll:movement:
  steps: [[feet, Move], [grid_feet, On a grid], moved]
  examples: [[(1), moved]]
roll:multiple-attacks:
  steps: [may-strike, each-strike, total-dealt, no-hits, one-hit, two-hits, three-hits, many-hits]
  steps.2.steps: [attack-roll, critical-failure, critical-hit, foe-defends, foe-strikes-back, landed, on-landing, parried, [check, Extra attack check], again]
  steps.2.steps.7.steps: [damage-roll, deal-damage]
  steps.2.steps.9.modifiers: [AGI Skill]
  examples: [[(1), two-hits]]
roll:skill-check:
  steps: [check, is_critical, fumble, gain-sp, failed, critical, succeeded]
  steps.1.modifiers: [Skill, Disabled]
  examples: [[(1), failed]]
roll:spell-save:
  steps: [save, resisted, with-damage, with-status, saved, failed]
  steps.1.modifiers: [Save bonus]
  steps.3.steps: [[damage, Spell damage], [taken, Damage taken], hp-lost]
  steps.4.steps: [status_save, status-resisted, status-suffered]
  steps.4.steps.1.modifiers: [Save bonus]
chapter:called-shots:
  rulings: [(1), (2), (3)]
chapter:criticals:
  rulings: [(1), (2), (3), (4)]
chapter:extra-attacks:
  rulings: [(1), (2), (3), (4)]
chapter:how-this-game-rolls:
  rulings: [(1), (2), (3)]
chapter:spells:
  rulings: [(1), (2)]
chapter:turns:
  rulings: [(1), (2), (3), (4), (5)]
table:stances:
  rows: [no-stance, [offensive, Full Offensive], [concentration, Full Concentration], [defensive, Full Defensive], [reflexive, Full Reflexive]]
table:called-shot-targets:
  rows: [[no-call, No called shot], Legs, Arm, Head]
table:scatter:
  rows: [[North, 1], [Northeast, 2], [East, 3], [Southeast, 4], [South, 5], [Southwest, 6], [West, 7], [Northwest, 8]]
  rulings: [(1)]
table:mishaps:
  rows: [Strike, Dodge or parry, Cast, Skill]
procedure:attack-roll:
  steps: [hand_bonus, [attack, Strike], is_critical, is_fumble]
  steps.2.modifiers: [Attack Bonus, Off hand, Disabled, Full Offensive Stance, This move, extra]
procedure:foe-defends:
  steps: [contested, [foe_roll, Foe's defense], beaten, foe-fumbles, foe-ties, is_parried, is_dodged]
  steps.2.modifiers: [Bonus]
procedure:may-strike:
  steps: [not-allowed]
procedure:strike:
  steps: [may-strike, attack-roll, gain-sp, foe-defends, foe-strikes-back, fumble, dodged]
  steps.2.with.extra: [extra]
procedure:foe-strikes-back:
  steps: [simo-strike-lands]
  steps.1.steps: [[return_blow, Foe's Simo-Strike damage], damage-taken]
procedure:damage-roll:
  steps: [has_own_dice, damage]
  steps.2.modifiers: [This move, Full Offensive Stance, extra]
procedure:deal-damage:
  steps: [force, [dealt, Damage dealt]]
procedure:report-damage:
  steps: [report]
  steps.1.steps: [hp-lost, no-hp-lost, parry-halves]
procedure:offer-extra-attack:
  steps: [offer]
procedure:effect:
  steps: [listed-effect]
procedure:weapon-strike:
  steps: [strike, damage-roll, deal-damage, aimed, report-damage, parried, offer-extra-attack, critical, hit]
  steps.1.with.extra: [Called shot]
  steps.4.steps: [[minutes, Minutes disabled], no-lasting-harm, lasting-harm]
procedure:foe-saves:
  steps: [[dc, Save DC], save]
  steps.2.modifiers: [Save bonus]
procedure:stunning-blow:
  steps: [report-damage, parried, offer-extra-attack, foe-saves, saved, stunned]
procedure:foe-strikes:
  steps: [[foe_attack, Foe's strike], foe_critical, foe_fumbled]
  steps.1.modifiers: [Attack Bonus, extra]
procedure:incoming-strike:
  steps: [foe-strikes, foe-fumbles]
procedure:take-damage:
  steps: [[foe_hit, Foe's damage], impact, [taken, Damage taken], hp-lost, no-hp-lost]
procedure:no-defense:
  steps: [foe-strikes, foe-fumbles, take-damage, critically-struck, struck]
procedure:failed-defense:
  steps: [verdict]
  steps.1.steps: [critically-struck, fumble, struck-on-tie, struck-outright]
procedure:dodge:
  steps: [wrong-stance, no-room, incoming-strike, dodge, avoids, with_effect, you-dodge, take-damage, failed-defense]
  steps.4.modifiers: [AGI Skill, Disabled, Full Reflexive Stance, This move]
procedure:parry:
  steps: [not-allowed, incoming-strike, parry, holds, take-damage, armor-worn, with_effect, you-parry, failed-defense]
  steps.3.modifiers: [Weapon, Disabled, Full Defensive Stance, This move]
procedure:cast:
  steps: [not-allowed, [needed, CAST DC], casting, fumble, is_critical, gain-sp, spell-fails, harm, damage, with-save, [dealt, Damage dealt], hp-lost, with-status, with_effect, critical, cast]
  steps.2.modifiers: [Full Concentration Stance]
  steps.3.modifiers: [Casting bonus, This move]
  steps.9.modifiers: [This move]
  steps.10.steps: [[save, Foe's save]]
  steps.10.steps.1.modifiers: [Save bonus]
  steps.13.steps: [[status_save, Foe's status save], status-resisted, status-suffered]
  steps.13.steps.1.modifiers: [Save bonus]
