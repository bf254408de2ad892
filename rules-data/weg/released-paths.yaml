# Each list as it was first released, so that house rules go on naming the same items. New items are not listed.
# See "When a shipped game changes" in docs/house-rules.md.
format: 1
# The ids that it then had. A project may be using any other, and keeps it.
ids:
  maneuver: blind-fighting disarm elbow-smash flip flying-kick foot-sweep headbutt hold-grapple instant-knockdown
    instant-stand instant-stun instant-wound kick multiple-strikes nerve-punch power-block punch reversal
    shoulder-throw silent-strike spinning-kick weapon-block
  roll: counterattack damage-roll keep-a-hold parry-or-dodge skill-roll survival-roll
  chapter: how-this-game-rolls using-techniques guidelines counterattacks learning-techniques
  table: difficulties wound-levels repeated-wounds roll-modifiers learning-costs
  term: action character-point counterattack dark-side-point die-code difficulty fighting-style force-point
    free-attack held incapacitated martial-arts melee-combat mortally-wounded off-balance opposed-roll personal-growth
    pip prone reaction special-exception stunned wild-die wounded
  procedure: martial-arts-roll unopposed complication attack-roll foe-parries technique resist strength-damage
    flat-damage strike basic-attack throw grip-contest hold opposed-block counter-if-reaction earn-counterattack
system:
  odds_columns: [Works, Wounds or worse]
  resources: [Force Points, Stuns]
  steps: [basic-attack, as-defense, as-attack, strength-damage, flat-damage, listed-effect, earn-counterattack, counter-if-reaction, with-damage, blocked, held, succeeded]
  steps.2.steps: [opposed-block, unopposed]
  steps.3.steps: [technique, hold]
  steps.9.steps: [wound]
maneuver:blind-fighting:
  steps: [unopposed, sensed]
  rulings: [(1)]
maneuver:disarm:
  steps: [technique, disarmed]
  examples: [[(1), disarmed]]
maneuver:elbow-smash:
  steps: [strike]
  examples: [[(1), incapacitated]]
  rulings: [(1)]
maneuver:flip:
  steps: [throw, counter-if-reaction, wound]
  rulings: [(1)]
maneuver:flying-kick:
  steps: [strike]
  examples: [[(1), off-balance]]
  rulings: [(1), (2)]
maneuver:foot-sweep:
  steps: [technique, tripped]
  rulings: [(1)]
maneuver:headbutt:
  steps: [technique, strength-damage, counter-if-reaction, wound]
maneuver:hold-grapple:
  steps: [technique, hold, held]
  examples: [[(1), held]]
  rulings: [(1)]
maneuver:instant-knockdown:
  steps: [technique, knocked-down]
maneuver:instant-stand:
  steps: [unopposed, standing]
  rulings: [(1)]
maneuver:instant-stun:
  steps: [technique, stunned]
maneuver:instant-wound:
  steps: [technique, wounded-twice, incapacitated, mortally-wounded, wounded]
  examples: [[(1), wounded-twice]]
  rulings: [(1)]
maneuver:kick:
  steps: [basic-attack]
maneuver:multiple-strikes:
  steps: [technique, [follow_up, Second attack], [lands_twice, Second blow lands], strength-damage, wound, second_damage, resist, lesser-stun, two-wounds, "max(wound, second_wound)"]
  steps.2.modifiers: [Force Point, roll-modifiers]
  steps.9.steps: [wounded-twice, mortally-wounded, killed]
  examples: [[(1), wounded-twice]]
  rulings: [(1), (2)]
maneuver:nerve-punch:
  steps: [technique, knockout, [rounds, Duration], unconscious, arm-numbed, leg-numbed]
  examples: [[(1), unconscious]]
  rulings: [(1)]
maneuver:power-block:
  steps: [opposed-block, strength-damage, earn-counterattack, wound]
  examples: [[(1), stunned]]
  rulings: [(1)]
maneuver:punch:
  steps: [basic-attack]
  examples: [[(1), wounded]]
maneuver:reversal:
  steps: [best, escape, complication, [foe_grip, Foe's grip], still-held, into-hold, earn-counterattack, freed]
  steps.2.modifiers: [Force Point, roll-modifiers]
  steps.6.steps: [grip-contest, freed, reversed]
  examples: [[(1), reversed]]
  rulings: [(1), (2)]
maneuver:shoulder-throw:
  steps: [throw, wound]
  examples: [[(1), unhurt]]
  rulings: [(1)]
maneuver:silent-strike:
  steps: [martial-arts-roll, miss, killed, unconscious]
  rulings: [(1)]
maneuver:spinning-kick:
  steps: [strike]
  rulings: [(1), (2)]
maneuver:weapon-block:
  steps: [block, complication, [attack, Foe's attack], not-blocked, earn-counterattack, blocked]
  steps.1.modifiers: [Force Point, roll-modifiers]
  examples: [[(1), blocked]]
  rulings: [(1), (2)]
roll:counterattack:
  steps: [basic-attack]
roll:damage-roll:
  steps: [flat-damage, wound]
roll:keep-a-hold:
  steps: [hold, held]
roll:parry-or-dodge:
  steps: [reaction, complication, [attack, Foe's attack], not-blocked, earn-counterattack, stopped]
  steps.1.modifiers: [Force Point, roll-modifiers, Weapon against bare hands]
  steps.3.modifiers: [Weapon against bare hands]
roll:skill-roll:
  steps: [total, complication, failed, succeeded]
  steps.1.modifiers: [Force Point, roll-modifiers]
  examples: [[(1), failed]]
roll:survival-roll:
  steps: [survival, dies, survives]
  rulings: [(1)]
chapter:counterattacks:
  rulings: [(1), (2)]
chapter:guidelines:
  rulings: [(1)]
chapter:how-this-game-rolls:
  rulings: [(1), (2), (3), (4)]
chapter:learning-techniques:
  rulings: [(1), (2)]
chapter:using-techniques:
  rulings: [(1), (2), (3), (4)]
table:difficulties:
  rows: [Very Easy, Easy, Moderate, Difficult, Very Difficult, Heroic]
  rulings: [(1)]
table:wound-levels:
  rows: [[Unhurt, "-1 or less"], [Stunned, 0-3], [Wounded, 4-8], [Incapacitated, 9-12], [Mortally wounded, 13-15], [Killed, 16+]]
table:repeated-wounds:
  rows: [Wounded, Wounded twice, Incapacitated, Mortally wounded]
table:roll-modifiers:
  modifiers: [Several actions, Stuns and wounds, GM's bonus or penalty]
table:learning-costs:
  rows: [[brawling, Brawling 1D+2], [at-2d, Martial arts 2D], [at-3d, 3D], [at-5d, 5D, 2], [at-7d, 7D, 3], [at-9d, 9D, 4], [at-11d, 11D, 5], [at-13d, 13D, 6], [at-15d, 15D, 7], [at-17d, 17D, 8], [at-19d, 19D, 9], [at-21d, 21D, 10], [at-22d, 22D, 11]]
  rulings: [(1)]
procedure:martial-arts-roll:
  steps: [[skill, Martial arts], complication]
  steps.1.modifiers: [Force Point, roll-modifiers]
procedure:unopposed:
  steps: [martial-arts-roll, failed]
procedure:complication:
  steps: [gm-may-complicate]
procedure:attack-roll:
  steps: [attack, complication]
  steps.1.modifiers: [Force Point, roll-modifiers]
procedure:foe-parries:
  steps: [foe-defends]
  steps.1.steps: [[parry, Foe's parry or dodge], parried]
  steps.1.steps.1.modifiers: [Parrying with a weapon]
procedure:technique:
  steps: [attack, complication, miss, off-balance, foe-parries]
  steps.1.modifiers: [Force Point, roll-modifiers]
procedure:resist:
  steps: [[resistance, Foe's resistance], [wound, Wound level]]
  steps.1.modifiers: [Armor]
procedure:strength-damage:
  steps: [damage, resist]
  steps.1.modifiers: [Force Point]
procedure:flat-damage:
  steps: [damage, resist]
procedure:strike:
  steps: [technique, strength-damage, wound]
procedure:basic-attack:
  steps: [attack-roll, miss, foe-parries, damage, resist, wound]
  steps.4.modifiers: [Force Point, Martial arts]
procedure:throw:
  steps: [technique, lands-prone, flat-damage]
procedure:grip-contest:
  steps: [[grip, Your grip], [struggle, Foe's struggle]]
  steps.1.modifiers: [Force Point, roll-modifiers]
procedure:hold:
  steps: [grip-contest, broke-free]
procedure:opposed-block:
  steps: [unopposed, [attack, Foe's attack], not-blocked]
  steps.2.modifiers: [Weapon against bare hands]
procedure:counter-if-reaction:
  steps: [earn-counterattack]
procedure:earn-counterattack:
  steps: [earned, with-punch]
  steps.2.steps: [[counter, Counterattack], [counter_needs, Foe's parry of the counterattack], counter_lands, punch-misses, on-landing]
  steps.2.steps.1.modifiers: [Force Point, roll-modifiers]
  steps.2.steps.2.modifiers: [Parrying with a weapon]
  steps.2.steps.5.steps: [[counter_damage, Counterattack damage], resist, punch-lands]
  steps.2.steps.5.steps.1.modifiers: [Force Point, Martial arts]
