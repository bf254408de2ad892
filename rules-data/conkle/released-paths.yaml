# Each list as it was first released, so that house rules go on naming the same items. New items are not listed.
# See "When a shipped game changes" in docs/house-rules.md.
format: 1
# The ids that it then had. A project may be using any other, and keeps it.
ids:
  maneuver: aerial-throw atemi-strike axe-kick back-roll-throw backbreaker backflip bear-hug block breakfall
    choke-hold choke-throw deflecting-punch disarm disengage dislocate-limb displacement dodge double-kick
    drunken-monkey-roll ducking-punch ear-pop elbow-smash evasion eye-rake fighting-hold flying-kick flying-tackle
    foot-sweep grab-punch grapple grappling-defense ground-fighting handstand-kick haymaker head-butt heavy-kick
    heavy-strike heel-stamp hyper-fist improved-pin iron-broom joint-break joint-lock jump kick-defense kippup
    knee-basher knee-strike knuckle-fist maka-wara missile-deflection neckbreaker phoenix-eye-fist pin power-uppercut
    punch-defense quick-kick quick-strike reverse-front-kick roundhouse-kick shoulder-smash spinning-back-fist
    spinning-thrust-kick sprint sword-hand throw two-fisted-smash weapon-block
  style: aikido commando-training karate kung-fu tae-kwon-do
  roll: break-hold resist-damage skill-roll survival-roll turn-order
  chapter: how-this-game-rolls the-turn spending-willpower position-and-holds reading-a-maneuver learning-maneuvers
    benchmarks
  table: wound-levels stacking-wounds difficulties missiles d6-benchmarks storyteller-benchmarks
  term: abort aerial character-point crouching die-code hurt incapacitated initiative interrupt killing-damage
    knockback knockdown mortally-wounded resistance stunned sustained-hold teaching wild-die willpower wounded
  procedure: initiative declare pay reach skill attack-roll attack knockdown knockback hurl damage resist strike
    flurry keep-hold grab hold choke escape defense-roll defend take-damage suffer slip-away just-move
system:
  odds_columns: [Succeeds, Wounds]
  resources: [Willpower]
  steps: [no-attack, hold, strike]
  steps.1.steps: [defend, slip-away, just-move]
  steps.3.with.on_hit: [knockback, hurl]
maneuver:aerial-throw:
  requires: [brawl, throw, jump]
  steps: [declare, out-of-reach, attack, damage, unhurt, knocked-down, wound]
maneuver:atemi-strike:
  requires: [brawl, phoenix-eye-fist]
  steps: [strike]
  examples: [[(1), incapacitated]]
  rulings: [(1)]
maneuver:axe-kick:
  requires: [brawl, jump]
  steps: [strike]
maneuver:back-roll-throw:
  requires: [brawl, dexterity, throw]
  steps: [strike]
  steps.1.with.on_hit: [hurl]
  rulings: [(1)]
maneuver:backbreaker:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [killing-damage]
maneuver:backflip:
  requires: [dexterity]
  steps: [slip-away]
  rulings: [(1)]
maneuver:bear-hug:
  requires: [brawl]
  steps: [hold]
maneuver:block:
  requires: [brawling_parry]
  steps: [defend]
  steps.1.with.effects: [initiative-bonus]
  examples: [[(1), struck]]
  rulings: [(1)]
maneuver:breakfall:
  requires: [dexterity]
  steps: [take-damage, no-initiative-lost, suffer]
  examples: [[(1), you-unhurt]]
maneuver:choke-hold:
  requires: [brawl]
  steps: [grab, choke]
  examples: [[(1), choked-out]]
  rulings: [(1)]
maneuver:choke-throw:
  requires: [brawl, dexterity, jump, throw]
  steps: [grab, first-turn, choke]
  steps.2.steps: [damage, wound]
  rulings: [(1)]
maneuver:deflecting-punch:
  requires: [dodge, brawl, punch-defense]
  steps: [declare, defense-roll, punched, punch-blocked, punch-lands, attack, damage, wound]
  steps.5.steps: [take-damage, floored, your-injury]
  steps.6.with.extra: [Stunned by the punch]
  examples: [[(1), stunned]]
  rulings: [(1)]
maneuver:disarm:
  requires: [brawl]
  steps: [declare, attack-roll, [grip, Foe's Strength], margin, badly-beaten, kept, dropped, distance, knocked-away]
  steps.5.steps: [take-damage, cut]
  examples: [[(1), knocked-away]]
  rulings: [(1)]
maneuver:disengage:
  requires: [brawl, dexterity]
  steps: [declare, first-try, second-try, still-held]
  examples: [[(1), free]]
maneuver:dislocate-limb:
  requires: [brawl, dexterity]
  steps: [strike]
  steps.1.with.after_damage: [limb-useless]
  rulings: [(1)]
maneuver:displacement:
  requires: [dodge, brawl, dexterity, evasion]
  steps: [declare, too-slow, projectile, evaded, step-back-in, attack, damage, wound]
  steps.3.steps: [defense-roll, struck]
maneuver:dodge:
  requires: [dodge]
  steps: [defend]
maneuver:double-kick:
  requires: [brawl]
  steps: [[kicks, Kicks that can reach], flurry]
  rulings: [(1)]
maneuver:drunken-monkey-roll:
  requires: [dexterity]
  steps: [defend]
  steps.1.with.effects: [crouching]
maneuver:ducking-punch:
  requires: [brawl]
  steps: [strike]
maneuver:ear-pop:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [deafened]
  rulings: [(1)]
maneuver:elbow-smash:
  requires: [brawl]
  steps: [strike]
maneuver:evasion:
  requires: [dodge, dexterity]
  steps: [slip-away]
  examples: [[(1), evaded]]
  rulings: [(1)]
maneuver:eye-rake:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [blinded]
  examples: [[(1), unhurt]]
maneuver:fighting-hold:
  requires: [brawl]
  steps: [hold]
maneuver:flying-kick:
  requires: [brawl, dexterity, jump]
  steps: [strike]
maneuver:flying-tackle:
  requires: [brawl, dexterity, jump]
  steps: [strike]
  steps.1.with.on_hit: [both-fall]
maneuver:foot-sweep:
  requires: [brawl]
  steps: [strike]
maneuver:grab-punch:
  requires: [brawl]
  steps: [strike]
maneuver:grapple:
  requires: [brawl]
  steps: [hold]
  examples: [[(1), stunned]]
maneuver:grappling-defense:
  requires: [brawl]
  steps: [declare, while-held, while-free, struck]
  steps.2.steps: [escape, still-held]
  steps.2.steps.1.with.extra: [Grappling Defense]
  steps.3.steps: [defense-roll, defended]
maneuver:ground-fighting:
  requires: [dexterity]
  steps: [initiative, pay, under-aerial, attack, damage, wound]
  steps.1.with.extra: [Maneuver]
  steps.4.with.extra: [Maneuver]
  steps.5.with.extra: [Maneuver]
maneuver:handstand-kick:
  requires: [brawl, dexterity]
  steps: [strike]
maneuver:haymaker:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [knockback]
maneuver:head-butt:
  requires: [brawl]
  steps: [strike]
maneuver:heavy-kick:
  requires: [brawl]
  steps: [strike]
  examples: [[(1), wounded]]
  rulings: [(1)]
maneuver:heavy-strike:
  requires: [brawl]
  steps: [strike]
maneuver:heel-stamp:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [[distance, Knockback], foe-knocked-back, you-go-back]
  examples: [[(1), unhurt]]
  rulings: [(1)]
maneuver:hyper-fist:
  requires: [brawl]
  steps: [flurry]
  examples: [[(1), wounded-twice]]
  rulings: [(1)]
maneuver:improved-pin:
  requires: [brawl, dexterity, pin]
  steps: [hold]
  rulings: [(1)]
maneuver:iron-broom:
  requires: [brawl, dexterity, foot-sweep]
  steps: [declare, reach, attack-roll, each-foe, blocked, miss, each-fallen, worst]
  steps.4.steps: [[block, Foe's block], swept, one-foe-falls, numbered-foe-falls]
  steps.7.steps: [damage, numbered-wound]
  examples: [[(1), wounded]]
  rulings: [(1)]
maneuver:joint-break:
  requires: [brawl, joint-lock]
  steps: [strike]
  steps.1.with.on_hit: [killing-damage]
  steps.1.with.after_damage: [limb-broken]
  rulings: [(1)]
maneuver:joint-lock:
  requires: [brawl]
  steps: [hold]
  steps.1.with.while_held: [limb-locked]
maneuver:jump:
  requires: [climbing_jumping]
  steps: [defend]
  steps.1.with.effects: [aerial]
maneuver:kick-defense:
  requires: [dodge]
  steps: [defend]
  steps.1.with.extra: [Against a kick, Not a kick]
  examples: [[(1), struck]]
  rulings: [(1)]
maneuver:kippup:
  requires: [dexterity]
  steps: [initiative, standing]
  steps.1.with.extra: [Maneuver]
maneuver:knee-basher:
  requires: [brawl]
  steps: [hold]
maneuver:knee-strike:
  requires: [brawl]
  steps: [strike]
maneuver:knuckle-fist:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [knockback]
maneuver:maka-wara:
  requires: [dodge]
  steps: [damage, resist, wound]
  examples: [[(1), wounded]]
  rulings: [(1)]
maneuver:missile-deflection:
  requires: [dodge]
  steps: [declare, defense-roll, margin, not-caught, redirect, caught]
  examples: [[(1), caught]]
  rulings: [(1), (2)]
maneuver:neckbreaker:
  requires: [brawl, joint-break]
  steps: [strike]
  steps.1.with.after_damage: [neck-broken]
  rulings: [(1), (2)]
maneuver:phoenix-eye-fist:
  requires: [brawl]
  steps: [strike]
  steps.1.with.after_damage: [numbed]
maneuver:pin:
  requires: [brawl]
  steps: [hold]
  steps.1.with.before: [out-of-reach]
  examples: [[(1), wounded]]
  rulings: [(1)]
maneuver:power-uppercut:
  requires: [brawl]
  steps: [strike]
maneuver:punch-defense:
  requires: [dodge]
  steps: [defend]
  steps.1.with.extra: [Against a punch, Not a punch]
  rulings: [(1)]
maneuver:quick-kick:
  requires: [brawl]
  steps: [strike]
maneuver:quick-strike:
  requires: [brawl]
  steps: [strike]
maneuver:reverse-front-kick:
  requires: [brawl]
  steps: [strike]
maneuver:roundhouse-kick:
  requires: [brawl]
  steps: [strike]
maneuver:shoulder-smash:
  requires: [dexterity, jump]
  steps: [strike]
maneuver:spinning-back-fist:
  requires: [brawl]
  steps: [strike]
maneuver:spinning-thrust-kick:
  requires: [brawl]
  steps: [strike]
maneuver:sprint:
  requires: [dexterity]
  steps: [just-move]
maneuver:sword-hand:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [killing-damage]
  rulings: [(1)]
maneuver:throw:
  requires: [brawl]
  steps: [strike]
  steps.1.with.on_hit: [hurl]
  examples: [[(1), stunned]]
  rulings: [(1)]
maneuver:two-fisted-smash:
  requires: [brawl]
  steps: [strike]
maneuver:weapon-block:
  requires: [dodge]
  steps: [defend]
  rulings: [(1)]
roll:break-hold:
  steps: [escape, still-held]
  examples: [[(1), still-held]]
roll:resist-damage:
  steps: [take-damage, suffer]
roll:skill-roll:
  steps: [skill, success, failure]
  examples: [[(1), success]]
roll:survival-roll:
  steps: [survival, dies, lives]
roll:turn-order:
  steps: [initiative, faster, slower, simultaneous]
  steps.1.with.extra: [Maneuver]
chapter:how-this-game-rolls:
  rulings: [(1), (2), (3), (4)]
chapter:learning-maneuvers:
  rulings: [(1), (2), (3), (4)]
chapter:position-and-holds:
  rulings: [(1)]
chapter:reading-a-maneuver:
  rulings: [(1), (2), (3), (4), (5), (6)]
chapter:spending-willpower:
  rulings: [(1)]
chapter:the-turn:
  rulings: [(1), (2), (3)]
table:wound-levels:
  rows: [[Unhurt, "-1 or less"], [Stunned, 0-3], [Wounded, 4-8], [Incapacitated, 9-12], [Mortally wounded, 13-15], [Killed, 16+]]
table:stacking-wounds:
  rows: [Wounded, Wounded twice, Incapacitated, Mortally wounded]
table:difficulties:
  rows: [[Very Easy, 1-5], [Easy, 6-10], [Moderate, 11-15], [Difficult, 16-20], [Very Difficult, 21-30], [Heroic, 31+]]
table:missiles:
  rows: [Rock, [blade, Shuriken or knife], Arrow, [bolt, Crossbow bolt or sling stone], Bullet]
table:d6-benchmarks:
  rows: [1D, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, 11D, 12D]
table:storyteller-benchmarks:
  rows: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
style:aikido:
  maneuvers: [jump, breakfall, disengage, dislocate-limb, grappling-defense, joint-break, joint-lock, throw, kick-defense, missile-deflection, punch-defense, weapon-block, evasion]
style:commando-training:
  maneuvers: [disarm, sword-hand, choke-hold, grappling-defense, throw, choke-throw, flying-tackle, kick-defense, punch-defense]
  also_allows: [jump]
  rulings: [(1), (2)]
style:karate:
  maneuvers: [jump, kippup, atemi-strike, disarm, knuckle-fist, phoenix-eye-fist, spinning-back-fist, sword-hand, double-kick, flying-kick, foot-sweep, reverse-front-kick, roundhouse-kick, spinning-thrust-kick, deflecting-punch, kick-defense, maka-wara, punch-defense, weapon-block, displacement, evasion]
style:kung-fu:
  maneuvers: [jump, breakfall, drunken-monkey-roll, kippup, atemi-strike, disarm, grab-punch, haymaker, knuckle-fist, phoenix-eye-fist, spinning-back-fist, sword-hand, axe-kick, double-kick, flying-kick, foot-sweep, iron-broom, reverse-front-kick, roundhouse-kick, spinning-thrust-kick, choke-hold, disengage, dislocate-limb, fighting-hold, grappling-defense, joint-lock, throw, choke-throw, deflecting-punch, kick-defense, maka-wara, missile-deflection, punch-defense, weapon-block, displacement, evasion]
  rulings: [(1), (2)]
style:tae-kwon-do:
  maneuvers: [jump, breakfall, disarm, elbow-smash, sword-hand, double-kick, flying-kick, foot-sweep, roundhouse-kick, spinning-thrust-kick, kick-defense, punch-defense]
  rulings: [(1), (2)]
term:killing-damage:
  rulings: [(1)]
term:knockback:
  rulings: [(1)]
term:knockdown:
  rulings: [(1)]
procedure:initiative:
  steps: [trained_on_ground, floundering, initiative]
  steps.3.modifiers: [Maneuver, extra, Several actions, Block last turn, Knockdown, "Knockdown, with Kippup", Ground Fighting, On the ground]
procedure:declare:
  steps: [initiative, adjusted-move, full-move, slowing-move, fixed-move, no-move, cost, pay]
procedure:pay:
  steps: [no-willpower, spend]
procedure:reach:
  steps: [aerial-over-crouching, passes-over-crouching, crouching-under-aerial]
procedure:skill:
  steps: [[total, Your roll], complication]
  steps.1.modifiers: [extra, Several actions, Wounds and stuns]
procedure:attack-roll:
  steps: [attack, complication]
  steps.1.modifiers: [Maneuver, extra, Several actions, Wounds and stuns]
procedure:attack:
  steps: [attack-roll, foe_blocks, foe-defends, below-difficulty, unblockable-miss]
  steps.1.with.extra: [extra]
  steps.3.steps: [[block, Foe's block], blocked]
procedure:knockdown:
  steps: [any-foe, aerial-foe]
procedure:knockback:
  steps: [[shove, Your Strength], [brace, Foe's Strength], knocked-back, holds-ground]
procedure:hurl:
  steps: [distance, thrown]
procedure:damage:
  steps: [no-damage-dice, eased, damage, foe_falls_well, resist]
  steps.3.modifiers: [Maneuver, extra, Later turn of the hold, On the ground]
procedure:resist:
  steps: [without-armor, with-armor, [halved, Halved resistance], [excess, Margin], [wound, Wound level]]
  steps.2.modifiers: [Armor]
procedure:strike:
  steps: [declare, reach, attack, knockdown, on_hit, landed, damage, after_damage, wound]
procedure:flurry:
  steps: [declare, attack, each-blow, stun-tally, condition]
  steps.3.steps: [damage]
procedure:keep-hold:
  steps: [[grip, Your grip], [struggle, Foe's struggle], escaped, second-try]
  steps.1.modifiers: [Pin, Several actions, Wounds and stuns]
  steps.2.modifiers: [Grappling Defense]
  steps.4.steps: [[second_grip, Your second grip], [second_struggle, Foe's second struggle], escaped]
  steps.4.steps.1.modifiers: [Pin, Several actions, Wounds and stuns]
  steps.4.steps.2.modifiers: [Grappling Defense]
procedure:grab:
  steps: [declare, first-turn, later-turn]
  steps.2.steps: [before, reach, attack, knockdown, hold-gained]
  steps.3.steps: [keep-hold, hold-kept]
procedure:hold:
  steps: [grab, while_held, landed, damage, wound]
  steps.1.with.before: [before]
procedure:choke:
  steps: [from-third-turn, choking]
  steps.1.steps: [[breath, Foe's roll to stay conscious], choked-out]
procedure:escape:
  steps: [[struggle, Your struggle], [grip, Foe's grip], free]
  steps.1.modifiers: [extra, Several actions, Wounds and stuns]
  steps.2.modifiers: [Pin]
procedure:defense-roll:
  steps: [defense, complication, [assault, Foe's attack]]
  steps.1.modifiers: [extra, Several actions, Wounds and stuns]
  steps.3.modifiers: [Weapon against a bare block]
procedure:defend:
  steps: [declare, effects, defense-roll, defended, struck]
  steps.3.with.extra: [extra]
procedure:take-damage:
  steps: [[harm, Foe's damage], [soak, Your resistance], [injury, Your wound level]]
  steps.2.modifiers: [Armor]
procedure:suffer:
  steps: [you-killed, you-mortally-wounded, you-incapacitated, you-wounded, you-stunned, you-unhurt]
procedure:slip-away:
  steps: [declare, too-slow, evaded]
procedure:just-move:
  steps: [declare, moved]
