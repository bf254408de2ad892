# Each list as it was first released, so that house rules go on naming the same items. New items are not listed.
# See "When a shipped game changes" in docs/house-rules.md.
format: 1
# The ids that it then had. A project may be using any other, and keeps it.
ids:
  maneuver: advanced-throw all-around-sight arrow-parry atemi back-attack basic-lock basic-parry basic-throw
    crushing-blow death-blow disabling-touch evade fall flying-kick instant-stand iron-skin leap pain-touch
    paralyzing-touch parry-all parry-all-arrows prone-fighting speed sticking-touch stunning-touch whole-body-lock
  roll: ability-check block break-lock foe-attack full-defense initiative strike surprise
  chapter: how-this-game-rolls ranks-and-learning attacks-and-damage defending throws-and-locks touches
  table: ranks damage-shares armor-penalties sizes strength-adjustments exceptional-strength dexterity-adjustments
    warrior-saves attack-modifiers target-modifiers throw-modifiers throw-damage lock-modifiers whole-body-modifiers
    humanoid-location other-location head-effect
  term: ability-check armor-class attack-of-opportunity block called-shot character-point critical-hit full-defense
    jump-proficiency knockdown maximum-press natural-roll nerve-touch off-hand-attack opposed-roll paralyzed pinned
    primary-attack prone real-damage saving-throw size-category slot stunned temporary-damage thac0 touch tumbling
    whole-body-move
  procedure: abilities attack-roll hit-or-miss split-damage strike nerve-touch duration effect ability-check contest
    throw throw-and-land lock foe-attack-roll foe-attack block-roll block
system:
  odds_columns: [Succeeds, Critical hit, Foe falls]
  steps: [throw-and-land, lock, touch, block, foe-attack, movement, strike]
  steps.1.with.on_success: [effect]
  steps.2.steps: [lock, effect, whole-body-locked, locked]
  steps.3.steps: [nerve-touch, effect, affected]
  steps.4.with.on_success: [effect]
  steps.5.with.on_attack: [This skill]
  steps.6.steps: [ability-check, effect, passed]
  steps.7.with.on_hit: [effect]
maneuver:advanced-throw:
  requires: [basic-throw]
  rulings: [(1), (2)]
  steps: [throw, lands-prone, [aim, Attack on the second foe], thrown-wide, [second_damage, Damage to the second foe], split-damage, second-foe-hurt, [footing, Second foe's save against knockdown], collision, both-down]
  steps.3.modifiers: [Rank, Dexterity, attack-modifiers]
  examples: [[(1), both-down]]
maneuver:all-around-sight:
  steps: [no-flank-bonus, foe-attack]
  examples: [[(1), foe-misses]]
maneuver:arrow-parry:
  requires: [basic-parry]
  rulings: [(1)]
  steps: [block]
  examples: [[(1), blocked]]
maneuver:atemi:
  rulings: [(1)]
  steps: [strike]
  examples: [[(1), hit]]
maneuver:back-attack:
  requires: [all-around-sight]
  rulings: [(1)]
  steps: [strike]
  examples: [[(1), miss]]
maneuver:basic-lock:
  requires: [(1)]
  requires.1.any: [basic-parry, basic-throw]
  rulings: [(1), (2)]
  steps: [lock, locked]
  examples: [[(1), locked]]
maneuver:basic-parry:
  steps: [block]
  examples: [[(1), blocked]]
maneuver:basic-throw:
  rulings: [(1), (2), (3)]
  steps: [throw-and-land]
  examples: [[(1), thrown-down], [(2), thrown]]
maneuver:crushing-blow:
  requires: [atemi]
  rulings: [(1)]
  steps: [abilities, blow, final-damage, smashed]
  steps.2.modifiers: [Rank, Strength, Atemi]
  examples: [[(1), smashed]]
maneuver:death-blow:
  requires: [atemi, crushing-blow]
  steps: [strike]
  examples: [[(1), critical]]
maneuver:disabling-touch:
  requires: [stunning-touch]
  rulings: [(1)]
  steps: [nerve-touch, duration, paralyzed]
  examples: [[(1), paralyzed]]
maneuver:evade:
  rulings: [(1)]
  steps: [foe-attack]
  examples: [[(1), foe-misses]]
maneuver:fall:
  steps: [free, [price, Price of tumbling], discount]
maneuver:flying-kick:
  requires: [leap]
  rulings: [(1), (2)]
  steps: [strike]
  steps.1.with.on_knockdown: [lands-farther]
  examples: [[(1), knockdown]]
maneuver:instant-stand:
  requires: [(1)]
  requires.1.any: [fall, Tumbling proficiency]
  steps: [[needed, Dexterity], ability-check, standing]
  examples: [[(1), standing]]
maneuver:iron-skin:
  rulings: [(1)]
  steps: [foe-attack]
  examples: [[(1), foe-misses]]
maneuver:leap:
  requires: [Jump proficiency]
  steps: [[distance, Standing jump], [kick_reach, Reach of a Flying Kick], leaped]
maneuver:pain-touch:
  requires: [sticking-touch]
  steps: [nerve-touch, duration, pain]
  examples: [[(1), pain]]
maneuver:paralyzing-touch:
  requires: [pain-touch]
  rulings: [(1)]
  steps: [nerve-touch, random-limb, other-body, aimed-limb, on_head, sense, head-touched, duration, head-outcome, paralyzed]
  steps.1.with.extra: [Called shot at a limb, Called shot at the head]
  steps.2.steps: [[limb, Hit location], choose-limb, limb-paralyzed]
  steps.3.steps: [find-limb, [which, Limb], numbered-limb, numbered-head]
  steps.3.steps.1.steps: [[rolled_zone, Hit zone]]
  examples: [(1), (2)]
maneuver:parry-all-arrows:
  requires: [parry-all, arrow-parry]
  rulings: [(1), (2)]
  steps: [abilities, attacks, each-attack, all-stopped, hits-taken, some-through]
  steps.3.steps: [is_missile, block-roll]
  examples: [[(1), all-stopped]]
maneuver:parry-all:
  requires: [basic-parry]
  steps: [abilities, each-attack, all-stopped, hits-taken, some-through]
  steps.2.steps: [block-roll]
  examples: [[(1), some-through]]
maneuver:prone-fighting:
  steps: [strike]
  examples: [[(1), hit]]
maneuver:speed:
  rulings: [(1)]
  steps: [strike]
  examples: [[(1), hit]]
maneuver:sticking-touch:
  rulings: [(1)]
  steps: [sticks-to-locked-foe, hit-or-miss, sticks]
  examples: [[(1), sticking]]
maneuver:stunning-touch:
  requires: [paralyzing-touch]
  rulings: [(1)]
  steps: [nerve-touch, duration, stunned]
  examples: [[(1), saved]]
maneuver:whole-body-lock:
  requires: [basic-lock]
  steps: [lock, whole-body-locked, locked]
  examples: [[(1), whole-body-locked]]
roll:ability-check:
  steps: [[score, Ability score], ability-check, passed]
  examples: [[(1), failed]]
roll:block:
  rulings: [(1)]
  steps: [block]
  steps.1.with.extra: [Basic Parry]
  examples: [[(1), blocked]]
roll:break-lock:
  rulings: [(1), (2), (3)]
  steps: [lock, pinned, whole-body-locked, held]
  examples: [[(1), held]]
roll:foe-attack:
  steps: [foe-attack]
  examples: [[(1), struck]]
roll:full-defense:
  steps: [foe-attack]
  steps.1.with.on_ac: [Full defense, Warrior, Basic Parry]
  examples: [[(1), foe-misses]]
roll:initiative:
  steps: [speed, final-initiative, ready]
  steps.1.modifiers: [Modifiers, Rank]
  examples: [[(1), ready]]
roll:strike:
  rulings: [(1), (2), (3)]
  steps: [strike]
  examples: [[(1), hit], [(2), critical-knockdown]]
roll:surprise:
  steps: [reflexes, [alertness, Surprise roll], surprised, alert]
  steps.2.modifiers: [Dexterity, All Around Sight, The situation]
  examples: [[(1), alert]]
chapter:attacks-and-damage:
  rulings: [(1)]
chapter:defending:
  rulings: [(1)]
chapter:ranks-and-learning:
  rulings: [(1), (2)]
table:ranks:
  rows: [Proficiency, Expertise, Specialization, Mastery, High Mastery, Grand Mastery]
  rulings: [(1), (2)]
table:damage-shares:
  rows: [[nothing, None of it], [quarter, A quarter], half, three-quarters, [all, All of it]]
  rulings: [(1)]
table:armor-penalties:
  rows: [[unarmored, No armor], light, medium, plate]
  rulings: [(1)]
table:sizes:
  rows: [Tiny, Small, Medium, Large, Huge, Gargantuan]
table:strength-adjustments:
  rows: [3, 4-5, 6-7, 8-15, 16, 17, 18, 19]
table:exceptional-strength:
  rows: [[to-50, 18/01–50, 1-50], [to-75, 18/51–75, 51-75], [to-90, 18/76–90, 76-90], [to-99, 18/91–99, 91-99], [full, 18/00, 100]]
table:dexterity-adjustments:
  rows: [3, 4, 5, 6, 7-14, 15, 16, 17, 18, 19]
table:warrior-saves:
  rows: [[level-0, 0], [level-1, 1–2], [level-3, 3–4], [level-5, 5–6], [level-7, 7–8], [level-9, 9–10], [level-11, 11–12], [level-13, 13–14], [level-15, 15–16], [level-17, 17+]]
table:attack-modifiers:
  modifiers: [Primary attack in two-weapon fighting, Off-hand attack, Speed this round, Sticking Touch on this foe, Sticking Touch on another foe, You are prone, "You are prone, with Prone Fighting", The situation]
table:target-modifiers:
  modifiers: [The foe is in your lock, The foe is prone or stunned]
table:throw-modifiers:
  modifiers: [Any throw, The foe knows neither martial arts nor wrestling, The foe lacks Basic Throw, Your armor]
  rulings: [(1)]
table:throw-damage:
  modifiers: [A Tiny thrower, A Small or larger thrower, Each full 3 m of the thrower's height, "Each full 3 m of extra fall, as from a roof"]
  rulings: [(1)]
table:lock-modifiers:
  modifiers: [Any lock, [Limb that the holder uses, Limb that you use, limbs_used], [Limb that is locked, Limb that you lock, limbs_attacked], [The holder's whole-body move, Your whole-body move], [The defender's whole-body move, The foe's whole-body move], [The defender knows neither martial arts nor wrestling, The foe knows neither martial arts nor wrestling], [The defender lacks Basic Lock, The foe lacks Basic Lock], [Only the defender has Whole Body Lock, The foe has Whole Body Lock and you don't], [Each size category that the holder is larger, Each size category that you are larger], [The holder is one size category smaller, You are one size category smaller], [Against an escape, The foe is trying to break your lock], [The holder's armor, Your armor]]
  rulings: [(1)]
table:whole-body-modifiers:
  modifiers: [[Only the holder has Whole Body Lock, You have Whole Body Lock and the foe doesn't], [The lock is on the whole body, You attack the foe's whole body]]
  rulings: [(1)]
table:humanoid-location:
  rows: [[Right leg, 1-2], [Left leg, 3-4], [Right arm, 5-6], [Left arm, 7-8], [your-choice, Arm or leg of your choice, 9-10], [Head, 11-12]]
  rulings: [(1)]
table:other-location:
  rows: [[Lower body, 1-4], [Upper body, 5-8], [Head, 9-10]]
  rulings: [(1), (2)]
table:head-effect:
  rows: [[Taste, 1], [Smell, 2], [Hearing, 3], [Sight, 4]]
term:prone:
  rulings: [(1)]
procedure:abilities:
  steps: [build, exceptional, reflexes, strength_to_hit, strength_damage]
procedure:attack-roll:
  steps: [attack, hits]
  steps.1.modifiers: [Rank, Strength, This skill, extra, attack-modifiers]
procedure:hit-or-miss:
  steps: [abilities, attack-roll, natural-one, miss]
  steps.2.with.extra: [extra, target-modifiers]
procedure:split-damage:
  steps: [[real, Real damage], [temporary, Temporary damage]]
procedure:strike:
  steps: [armed, hit-or-miss, is-critical, has_own_dice, own_dice, usual_dice, blow_dice, critical_dice, atemi_bonus, blow, final-damage, split-damage, damage-taken, on_hit, knockdown_die, knockdown-check, on_knockdown, critical-knockdown, knockdown, critical-hit, hit]
  steps.2.with.extra: [Magic weapon, Armed against unarmed]
  steps.10.modifiers: [Rank, Strength, Atemi, This skill, Magic weapon, Armed against unarmed, always-critical, rolled-critical]
  steps.16.steps: [may_fall, [knockdown, Knockdown die], staggered, [save, Foe's save against death], felled]
procedure:nerve-touch:
  steps: [hit-or-miss, [save, Foe's save against paralyzation], saved]
  steps.1.with.extra: [extra]
procedure:duration:
  steps: [duration, final-rounds, how-long]
procedure:effect:
  steps: [listed-effect, duration]
procedure:ability-check:
  steps: [check, failure]
procedure:contest:
  steps: [abilities, attack-roll, [counter, Foe's roll], foe_hits, you-miss, foe-wins]
  steps.2.with.extra: [extra]
procedure:throw:
  steps: [limits, contest, has_own_dice, uncapped_dice, throw_dice, impact, final-damage, split-damage, damage-taken, for-distance, falls]
  steps.1.steps: [size-limit, weight-limit]
  steps.2.with.extra: [throw-modifiers]
  steps.4.modifiers: [throw-damage]
  steps.6.modifiers: [Rank, Strength, Atemi, This skill]
  steps.10.steps: [distance, [save, Foe's save against knockdown]]
procedure:throw-and-land:
  steps: [slam, throw, slammed, thrown-far, on_success, thrown-down, thrown]
procedure:lock:
  steps: [size-limit, contest]
  steps.1.steps: [impossible]
  steps.2.with.extra: [lock-modifiers, whole-body-modifiers]
procedure:foe-attack-roll:
  steps: [[defense, Your AC], [foe_attack, Foe's attack], foe_hits]
  steps.1.modifiers: [Evade, Iron Skin, Sticking Touch on this foe, Prone against a missile, The situation, on_ac]
  steps.2.modifiers: [on_attack, Armed against unarmed, From the flank, From the rear, You are prone, "You are prone, with Prone Fighting"]
procedure:foe-attack:
  steps: [foe-attack-roll, armed-foe, struck, foe-misses]
  steps.1.with.on_ac: [on_ac]
  steps.1.with.on_attack: [on_attack]
procedure:block-roll:
  steps: [foe-attack-roll, block, block_hits, stopped]
  steps.2.modifiers: [Rank, Strength, This skill, extra, Bare hands against a weapon, Missile, attack-modifiers]
procedure:block:
  steps: [abilities, block-roll, verdict, on_success, blocked]
  steps.2.with.extra: [extra]
  steps.3.steps: [foe-misses, armed-foe, block-misses, block-too-high, struck]
