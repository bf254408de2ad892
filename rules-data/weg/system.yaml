name: Martial Arts for WEG Star Wars D6
short_name: WEG
position: 2
accent: "#1f5fa8"
die: 6
dice_options: {wild: wild_die}
noun: technique
nouns: techniques
summary: Twenty hand-to-hand techniques for Star Wars D6, each one a single martial arts roll against a difficulty.
fan_work: yes
credit: |
  The techniques come from *Rules of Engagement: The Rebel SpecForce Handbook* by Timothy S. O'Brien
  (West End Games, 1997), pages 116 to 118. The guidelines, the cost of learning and the counterattack rule
  come from a fan adaptation that does not name its author; it credits its advice on the dark side to
  Matres Merglin. The dice rules follow *Star Wars: The Roleplaying Game*, Second Edition, Revised and Expanded.

kinds:
  basic: Basic attacks
  strike: Strikes
  disabling: Disabling blows
  grappling: Throws and holds
  defense: Blocks and recovery

stats:
  difficulty:
    label: Difficulty
    type: choice
    from: difficulties
    better: less
    help: The level that your martial arts roll must reach. Reversal and Weapon-block are only opposed rolls.
  opposed: {label: Opposed by, type: text, help: The foe's roll that the technique always has to overcome.}
  damage: {label: Damage, type: dice, help: Dice with a plus sign are added to your Strength. Flat dice stand alone.}
  effect: {label: Effect, type: text, help: What it does besides damage.}
  reaction: {label: Reaction, type: yes-no, default: no, help: Whether you can use it in answer to the foe's action.}
columns: [difficulty, damage, effect, reaction]
odds_columns:
  - {label: Works}
  - {label: Wounds or worse, outcomes: [wounded, wounded-twice, incapacitated, mortally-wounded, killed]}
learning: {cost: 1, unit: die of improvement, units: dice of improvement}
ladder: difficulty
condition:
  wound:
    label: Wound
    from: repeated-wounds
    help: >-
      Wounded costs you 1D on every roll but damage and resistance, and wounded twice 2D. Anything worse puts you out of
      the fight. Wounds add up, and last until they are healed.
    shown: "{you.wound}{' −1D' if you.wound == 'wounded' else ' −2D' if you.wound == 'wounded-twice' else ''}"
  stunned:
    label: Stunned
    min: 0
    shown: "stunned -{you.stunned}D"
    help: Each stun costs you 1D on every roll but damage and resistance, for the round of the blow and the next.
  stuns:
    label: Stun tally
    min: 0
    shown: "{you.stuns} stun(s)"
    help: You are out cold once you have taken as many stuns as you have dice of Strength. A minute's rest clears the tally.
  out_cold:
    label: Out cold
    type: yes-no
    help: You are out of the fight, and cannot defend yourself or struggle. After too many stuns you come round in 2D minutes.
  reeling:
    label: Reeling
    aliases: [Loses actions]
    type: yes-no
    help: A fresh wound costs you the rest of the round, reactions included. You fight on in the next.
  posture:
    label: Posture
    options: {standing: Standing, ground: Prone}
    help: >-
      While prone you cannot leap, spin, throw a foe over your shoulder or start a hold. Getting up is one more action in
      the round of the fall, and free after that.
  just_fell: {label: Fell this round, type: yes-no, shown: no}
  swept: {label: Kept down, aliases: [Must stay down], type: yes-no, help: "Until the round ends, only Instant Stand gets you up."}
  held_by:
    label: Held by
    type: fighter
    help: >-
      You cannot parry, dodge or attack, except with a technique that works while held. It ends when you win the round's
      contest of Strength, when either of you is thrown, or when the holder falls.
  struggled: {label: Has had this round's contest of Strength, type: yes-no, per_round: yes, shown: no}
  numb_arm: {label: Numb in one arm, aliases: [Arm numb], type: yes-no, help: "You cannot throw a foe or start a hold. It wears off in 3D rounds."}
  numb_leg: {label: Numb in one leg, aliases: [Leg numb], type: yes-no, help: "You cannot kick or sweep. It wears off in 3D rounds."}
  disarmed: {label: Disarmed, type: yes-no, help: "You fight bare-handed until you pick your weapon up, which is one more action."}
  off_balance: {label: Off balance, type: yes-no, help: "Your kick missed, and the foe gets one free attack on you at once."}
  sensing: {label: Fighting by ear, aliases: [Ignores blindness], type: yes-no, help: Blindness does not hinder you until the round ends.}
  unaware:
    label: Unaware
    type: yes-no
    help: You have not noticed the foe, so you cannot react and are open to a Silent Strike. It ends when your turn comes.
  may_counter:
    label: Owed a free attack on
    type: fighter
    help: A reaction that works earns it. Make any one attack on that foe at once, or lose it. It is not an action, and cannot be countered.
  has_blocked: {label: Blocked the last attack, type: yes-no, per_round: yes, shown: no}
  actions:
    label: Actions declared
    default: 1
    min: 1
    max: 20
    shown: no
    help: Say how many actions you take before you roll the first. Each gets a turn of its own. A reaction need not be declared.
  actions_left: {label: Actions left, default_from: you.actions, min: 0, per_round: yes, shown: no}
  other_actions: {label: Reactions and other actions, min: 0, shown: no}
  reserve:
    label: Ready to defend
    aliases: [Defense in reserve]
    type: yes-no
    help: An action counted before your first roll pays for your next reaction this round, which may even answer a counterattack.
  parry_total:
    label: Parry
    min: 0
    help: Your first parry or dodge total stands against every attack until the round ends, at no further cost.
  full_reaction:
    label: Only defending
    type: yes-no
    help: Your parry or dodge total adds to the difficulty of attacks on you. Until the round ends you can only counterattack.
  force: {label: Using the Force, aliases: [Dice doubled], type: yes-no, help: Your skills and attributes are doubled until the round ends.}
  force_points_left:
    label: Force Points left
    default_from: you.force_points
    min: 0
    shown: "FP {you.force_points_left}"
    help: Spend one before you roll, to use the Force. You can then spend no Character Points that round.
  dark_side_points:
    label: Dark Side Points
    min: 0
    shown: "DSP {you.dark_side_points}"
    help: You gain one whenever you double your dice with no Force Point left.
  character_points_left:
    label: Character Points left
    default_from: you.character_points
    min: 0
    account: yes
    help: Spend one after the dice to add a die to any roll but martial arts.
    shown: CP {you.character_points_left}
    shown_when: you.character_points + you.character_points_left > 0
  spent_points: {label: Spent Character Points, type: yes-no, shown: no}
  rounds_dying: {label: Whole rounds mortally wounded, min: 0, shown: no}
  stable: {label: Stable, help: "First aid has stopped your survival rolls, but you are still out of the fight.", type: yes-no}
  dying:
    label: Making survival rolls
    help: Roll 2D each round. You die if it is less than the rounds that you have been mortally wounded. First aid ends this.
    be: you.wound == 'mortally-wounded' and not you.stable
    shown: "dying: 2D against {you.rounds_dying + 1}"
  all_actions:
    label: Actions this round
    help: Each action after the first, reactions included, costs you 1D on every roll still to come this round, but not on damage or resistance.
    be: you.actions + you.other_actions
    shown: "{you.all_actions} actions -{you.all_actions - 1}D"
    shown_when: you.all_actions > 1
  has_acted: {be: you.actions_left < you.actions}
  reaction_cost: {be: 0 if you.reserve or you.full_reaction else 1}
  dice_lost: {be: "you.stunned + (2 if you.wound >= 'wounded-twice' else 1 if you.wound == 'wounded' else 0)"}
  helpless: {be: you.wound >= 'incapacitated' or you.out_cold}
  cannot_act: {be: you.helpless or you.reeling}
  armed: {be: you.weapon_damage != none and not you.disarmed}
  penalty: {be: you.dice_lost + you.all_actions - 1}
  multiplier: {be: 2 if you.force else 1}
  reaction_dice: {be: you.reaction_skill * you.multiplier - 1D * you.reaction_cost}
  best_attack: {be: "count(max(you.martial_arts, you.melee_combat) if you.weapon_damage != none else you.martial_arts)"}
  beaten:
    label: Too hurt to fight
    help: Two wounds have left you no die to attack with, so you give up.
    be: you.wound == 'wounded-twice' and you.best_attack <= 2 and not (you.force and you.best_attack == 2)
    shown: too hurt to fight
  standing_parry: {be: you.parry_total if you.parry_total > 0 and not you.helpless and you.held_by == nobody else none}
  # What an attack must reach if the fighter parries or dodges, before the `penalty`.
  defense:
    be: >-
      none if you.helpless or you.held_by != nobody else
      you.parry_total if you.parry_total > 0 else
      none if you.reeling or count(you.reaction_dice) <= you.penalty else you.reaction_dice
  # Reading a stat leaves out an unnamed foe, whose parry is entered afresh for each attack.
  first_parry: {be: count(you.reaction_skill) > 0 and you.parry_total == 0}
  counter_defense: {be: you.defense if you.reserve or you.parry_total > 0 else none}

fight:
  out: you.cannot_act
  defeated: you.helpless or you.beaten
  dead: you.wound == 'killed'
  harm: wound
  counter: may_counter
  no_answer: "{'Take it' if you.standing_parry == none else 'Rely on your parry'}"
  rolls_when_out: [survival-roll]
  order: {roll: initiative, value: initiative, by_side: you.perception, passes: you.actions, spent: 1 if you.full_reaction else 0}
  role: "'reaction' if kind == 'defense' and stats.opposed.given else 'action'"
  costs:
    - {id: action, spend: actions_left, unit: action(s), when: role == 'action'}
  forbids:
    - id: held
      when: you.held_by != nobody and role != 'free'
      reason: "{you.held_by} holds you immobile."
    - id: full-reaction
      when: you.full_reaction and role != 'counter'
      reason: A full reaction is all that you do this round.
    - id: unaware
      when: you.unaware and role == 'reaction'
      reason: You have not seen it coming.
    - id: no-reserve
      when: role == 'reaction' and foe.may_counter == you and not you.reserve
      reason: Only an action that you kept for defense can answer a counterattack.
    - id: no-dice
      when: role == 'reaction' and count(you.martial_arts) * you.multiplier <= you.penalty + you.reaction_cost
      reason: One more action would leave you no dice.
    - id: no-skill
      when: >-
        role != 'reaction' and count(you.martial_arts) * you.multiplier <= you.penalty
        and (kind in ['basic', 'strike', 'disabling', 'grappling', 'defense'] or 'counterattack' in tags)
      reason: Your penalties leave you no dice for it.
    - id: prone
      when: >-
        you.posture == 'ground' and ('off-balance' in tags or 'move/hold' in tags or ('move/throw' in tags and not stats.reaction))
      reason: You must be on your feet for that.
    - id: numb-leg
      when: >-
        you.numb_leg and ('move/kick' in tags or 'move/flying-kick' in tags or 'move/spinning-kick' in tags or 'move/foot-sweep' in tags)
      reason: That takes both legs, and one of yours is numb.
    - id: numb-arm
      when: you.numb_arm and ('move/hold' in tags or 'move/throw' in tags)
      reason: That takes both arms, and one of yours is numb.
  attack:
    # A block or an escape reads the foe's parry only for the punch that may follow it, so nobody answers one.
    blow: role != 'reaction' and not (stats.reaction and stats.opposed.given)
    counter: "'counterattack' in tags"
    grab: kind == 'grappling' and stats.opposed.given
    weapon: "'weapon' in tags"
  # A technique of the kind `defense` with `opposed` is a block: its martial arts roll takes the place of the parry.
  # Against any other answer, only a parry total that already stands protects the target.
  reaction:
    when: attack.blow and (you.reserve or not attack.counter)
    usual: no
    sets:
      foe_parry: >-
        you.martial_arts * you.multiplier - 1D * you.reaction_cost if kind == 'defense' and stats.opposed.given
        else you.standing_parry
      foe_defends: "'block' if kind == 'defense' and stats.opposed.given else 'parry'"
      foe_block_difficulty: stats.difficulty.number if kind == 'defense' and stats.opposed.given and stats.difficulty.given else 0
    then:
      roll: damage-roll
      when: kind == 'defense' and stats.opposed.given and stats.damage.given and you.has_blocked
      sets: {damage_dice: you.strength * you.multiplier + stats.damage if stats.damage.signed else stats.damage}
  turn_start:
    - {effect: you.may_counter, to: nobody}
    - {effect: you.unaware, to: no}
  round_end:
    - {effect: you.actions, to: 1}
    - {effect: you.other_actions, to: 0}
    - {effect: you.reserve, to: no}
    - {effect: you.parry_total, to: 0}
    - {effect: you.force, to: no}
    - {effect: you.rounds_dying, add: 1, when: you.dying}
  consequences:
    - {effect: you.out_cold, to: yes, when: you.stuns >= count(you.strength)}
    - {effect: you.posture, to: ground, when: you.helpless}
    - {effect: you.held_by, to: nobody, when: you.held_by.cannot_act}
    - {effect: you.may_counter, to: nobody, when: you.cannot_act}
    - {effect: you.rounds_dying, to: 0, when: you.wound != 'mortally-wounded'}
    - {effect: you.stable, to: no, when: you.wound != 'mortally-wounded'}
    - {effect: you.held_by, to: nobody, when: you.held_by.just_fell and you.held_by.posture == 'ground'}
  actions:
    get-up:
      label: Get up
      when: you.posture == 'ground' and not (you.just_fell or you.cannot_act or you.held_by != nobody)
      effects: [{effect: you.posture, to: standing}]
    get-up-now:
      label: Get up now, as an action
      when: you.posture == 'ground' and you.just_fell and not (you.swept or you.cannot_act or you.held_by != nobody)
      forbids: &counted-already
        - {when: you.has_acted, reason: Actions are counted before you roll the first.}
      effects: [{effect: you.posture, to: standing}, {effect: you.other_actions, add: 1, rounds: 1}]
    rearm:
      label: Pick up the weapon, as an action
      when: you.disarmed and not (you.cannot_act or you.held_by != nobody)
      forbids: *counted-already
      effects: [{effect: you.disarmed, to: no}, {effect: you.other_actions, add: 1, rounds: 1}]
    another-action:
      label: One more action
      when: not you.cannot_act
      forbids:
        - {when: you.has_acted, reason: Actions are counted before you roll the first.}
        - {when: you.best_attack * you.multiplier <= you.penalty + 1, reason: One more action would leave you no dice.}
      effects:
        - {effect: you.actions, add: 1, rounds: 1}
        - {effect: you.actions_left, add: 1, when: you.has_acted} # The GM has allowed it late.
    keep-defense:
      label: Keep an action for defense
      when: not (you.cannot_act or you.reserve)
      forbids: *counted-already
      effects: [{effect: you.reserve, to: yes, rounds: 1}, {effect: you.other_actions, add: 1, rounds: 1}]
    force-point:
      label: Spend a Force Point
      when: you.force_points_left > 0 and not (you.force or you.spent_points or you.helpless)
      effects: [{effect: you.force, to: yes, rounds: 1}, {effect: you.force_points_left, add: -1}]
    released:
      label: The holder lets go
      role: tool
      when: you.held_by != nobody
      effects: [{effect: you.held_by, to: nobody}]
    first-aid:
      label: First aid succeeds
      role: tool
      when: you.dying
      effects: [{effect: you.stable, to: yes}]
    come-round:
      label: Come round
      role: tool
      when: you.out_cold and you.wound < 'incapacitated'
      effects: [{effect: you.out_cold, to: no}, {effect: you.stuns, to: 0}]
    caught-unaware:
      label: Caught unaware
      role: tool
      when: not (you.unaware or you.helpless)
      effects: [{effect: you.unaware, to: yes}]
    short-rest:
      label: Rest
      rest: yes
      effects:
        - {effect: you.stunned, to: 0}
        - {effect: you.stuns, to: 0}
        - {effect: you.out_cold, to: no}
        - {effect: you.held_by, to: nobody}
        - {effect: you.disarmed, to: no}
        - {effect: you.posture, to: standing, when: not you.helpless}
    heal:
      label: Wounds healed
      rest: yes
      when: you.wound not in ['unhurt', 'killed']
      effects:
        - {effect: you.wound, to: unhurt}
        - {effect: you.posture, to: standing, when: not you.helpless}

inputs:
  martial_arts: {label: Martial arts, called: your martial arts, type: dice, default: 5D, whose: you, main: yes}
  difficulty:
    label: Difficulty
    called: the difficulty
    default_from: stats.difficulty.number if stats.difficulty.given and not (kind == 'basic' and stats.difficulty == 'very-easy') else base_difficulty
    min: 1
    max: 200
    main: yes
    help: The GM may pick any number in the level's range.
  foe_parry:
    label: Foe's parry or dodge
    called: the foe's parry or dodge
    type: dice
    or_none: yes
    or_total: yes
    default: 3D
    whose: foe
    main: yes
    help: Their dice, the final total that the GM calls out, or "none".
    fill: foe.standing_parry
  foe_defends:
    label: The foe defends with
    called: the foe's defense
    options: {parry: A parry or dodge, block: A blocking technique, weapon-block: Weapon-block}
    by_hand: no
    help: For a technique, enter their martial arts as the parry.
  foe_full_reaction:
    label: The foe makes a full reaction
    called: the foe makes a full reaction
    type: yes-no
    by_hand: no
    help: The difficulty is added to their parry or dodge.
    fill: foe.full_reaction
  foe_block_difficulty:
    label: Difficulty of the foe's block
    called: the difficulty of the foe's block
    min: 0
    max: 200
    by_hand: no
    help: A block that falls short of this stops nothing.
  foe_parry_cost:
    label: Dice that the parry costs the foe
    called: the die that the foe's parry costs them
    min: 0
    max: 1
    by_hand: no
    help: A reaction is an action, so it weakens the struggle that follows it.
    fill: foe.reaction_cost if count(foe_parry) > 0 and (foe.first_parry or foe_defends != 'parry') else 0
  foe_attack:
    label: Foe's attack
    called: the foe's attack
    type: dice
    or_total: yes
    default: 4D
    whose: foe
    main: yes
    help: Their dice, or the final total that the GM calls out.
    fill: (foe.melee_combat if foe.armed else foe.martial_arts) * foe.multiplier
  strength: {label: Strength, called: your Strength, type: dice, default: 3D, whose: you}
  foe_strength:
    label: Foe's Strength
    called: the foe's Strength
    type: dice
    or_total: yes
    default: 3D
    whose: foe
    fill: foe.strength * foe.multiplier
    foe_stat: strength
  foe_armor:
    label: Foe's armor
    called: the foe's armor
    type: dice
    or_none: yes
    or_total: yes
    default: none
    whose: foe
    by_hand: no
    help: What it adds against physical damage, such as 1D or 2.
    fill: foe.armor
    foe_stat: armor
  foe_condition:
    label: Foe's wounds so far
    called: the foe
    options: # Every result of a blow is here, so that `wound` has them all in their order.
      unhurt: Unhurt
      stunned: Only stunned
      wounded: Wounded
      wounded-twice: Wounded twice
      incapacitated: Incapacitated
      mortally-wounded: Mortally wounded
      killed: Killed
    by_hand: no
    fill: foe.wound
  foe_last_stun:
    label: One more stun knocks the foe out
    called: one more stun knocks the foe out
    type: yes-no
    by_hand: no
    fill: foe.stuns + 1 >= count(foe.strength) and not foe.helpless
  foe_helpless:
    label: The foe is unconscious
    called: the foe is unconscious
    opposite: the foe is conscious
    type: yes-no
    by_hand: no
    fill: foe.helpless
  damage_dice:
    label: Damage
    called: the attack's dice
    type: dice
    or_total: yes
    default: 4D
  foe_armed:
    label: The foe is using a melee weapon
    called: the foe is using a melee weapon
    opposite: the foe is unarmed
    type: yes-no
    whose: foe
    help: It adds to their parry, and to their attack against an unarmed parry. Leave it off when they dodge.
    fill: foe.armed
  foe_penalty:
    label: Dice that the foe has lost
    called: the dice that the foe has lost
    min: 0
    max: 40
    by_hand: no
    help: To stuns, wounds and several actions. They come off the foe's dice, but not when resisting damage.
    fill: foe.penalty
  trained:
    label: You have the martial arts specialization
    called: you have the martial arts specialization
    opposite: you lack the martial arts specialization
    type: yes-no
    default: yes
    whose: you
    help: Without it, enter your brawling (or your Strength) as the skill.
  actions:
    label: Actions this round
    called: your actions this round
    default: 1
    min: 1
    max: 20
    by_hand: no
    help: Count this one and your reactions, but not free attacks.
    fill: >-
      you.all_actions
      + (you.reaction_cost if (kind == 'defense' and stats.opposed.given) or (stats.reaction and as_reaction) else 0)
  injuries:
    label: Dice lost to stuns and wounds
    called: the dice you have lost to stuns and wounds
    min: 0
    max: 20
    by_hand: no
    fill: you.dice_lost
  gm_bonus:
    label: GM's bonus or penalty
    called: the GM's bonus or penalty
    min: -100
    max: 100
    by_hand: no
    help: Points for a good description, surprise or the surroundings.
  force_point:
    label: Spend a Force Point
    called: you spend a Force Point
    type: yes-no
    by_hand: no
    help: Calling on the dark side works the same way. Character Points cannot be spent on a martial arts roll.
    fill: you.force
  points_left:
    label: Character Points left
    called: your Character Points
    min: 0
    max: 999
    by_hand: no
    help: You are asked after the dice, wherever a point can be spent.
    fill: you.character_points_left
  foe_points_left:
    label: Foe's Character Points left
    called: the foe's Character Points
    min: 0
    max: 999
    by_hand: no
    fill: 0 if foe.force or foe.helpless else foe.character_points_left
  as_reaction:
    label: Use it as a reaction
    called: you used it as a reaction
    opposite: you used it as your own action
    type: yes-no
  counter_punch:
    label: Roll the counterattack too, as a punch
    called: you counter with a punch
    type: yes-no
    by_hand: no
    help: To counter with another technique, roll that technique afterward.
  ask_follow_up:
    label: Ask what follows, once it has worked
    called: you choose what follows after the dice
    type: yes-no
    by_hand: no
    fill: no
  wild_die:
    label: Wild die
    called: the wild die
    options:
      add: A 1 counts as 1
      cancel: A 1 cancels the highest die
      "off": No wild die
    default: add
    whose: table
    by_hand: no
  ties:
    label: Ties go to
    called: ties
    options: {attacker: The attacker, defender: The defender}
    default: attacker
    whose: table
    by_hand: no
    help: In a hold, the holder is the attacker.
  base_difficulty:
    label: Base difficulty
    called: the base difficulty
    default: 5
    min: 1
    whose: table
    by_hand: no
    help: What a plain attack needs against a foe who does not defend.
  force_points: {label: Force Points, called: your Force Points, default: 1, min: 0, max: 30, whose: you}
  character_points: {label: Character Points, called: your Character Points, min: 0, max: 999, whose: you}
  reaction_skill:
    label: Parry or dodge
    called: your parry or dodge
    type: dice
    default: 4D
    whose: you
    help: Your brawling parry, or your melee parry or dodge if that is how you defend yourself.
  perception: {label: Perception, called: your Perception, type: dice, default: 3D, whose: you}
  armor:
    label: Armor
    called: your armor
    type: dice
    or_none: yes
    or_total: yes
    default: none
    whose: you
    help: What it adds against physical damage, such as 1D or 2.
  melee_combat: {label: Melee combat, called: your melee combat, type: dice, default: 3D, whose: you}
  weapon_damage:
    label: Melee weapon
    called: your weapon's dice
    type: dice
    or_none: yes
    or_total: yes
    default: none
    whose: you
    help: What the weapon in your hand adds to Strength, such as 1D. Without one, "none".

outcomes:
  no-dice:
    label: You cannot try it
    short: No dice left
    success: no
    text: Your penalties leave you less than one die.
  failed: {label: It fails, short: Fails, success: no, text: The action is spent.}
  miss:
    label: Miss
    success: no
    text: The action is spent and the foe is untouched.
    effects: [&counter-made {effect: you.may_counter, to: nobody}]
  off-balance:
    label: You miss and are off balance
    short: Off balance
    success: no
    text: The foe may make one [[free-attack]] at once, unless your attack was a counterattack.
    effects: [{effect: you.off_balance, to: yes, rounds: 1}, *counter-made]
  parried:
    label: Parried or dodged
    short: Parried
    success: no
    text: The foe earns a [[term:counterattack]] if they can act, unless your attack was one.
    effects: [*counter-made]
  not-blocked:
    label: The attack gets through
    short: You are hit
    success: no
    text: The foe rolls for a [[wound-levels|wound level]].
    effects: [{effect: foe.may_counter, to: nobody, when: foe.may_counter == you}]
  broke-free:
    label: The foe breaks free
    short: Breaks free
    success: no
    text: You get a grip but cannot keep it.
    effects: [{effect: foe.held_by, to: nobody, when: foe.held_by == you}]
  succeeded: {label: It works, short: Works, success: yes}
  blocked: {label: Blocked, success: yes, text: The attack does you no harm.}
  held:
    label: The foe is held
    short: Held
    success: yes
    text: They are [[held]] immobile. Roll to [[keep-a-hold|keep the hold]] in each later round.
    effects: [{effect: foe.held_by, to: you}]
  unhurt: {label: "Hit, but the foe is unhurt", short: Unhurt, success: yes, text: They shrug off the damage.}
  stunned:
    label: "Hit: the foe is stunned"
    short: Stunned
    success: yes
    text: This [[stunned|stun]] costs them a die for this round and the next.
  wounded:
    label: "Hit: the foe is wounded"
    short: Wounded
    success: yes
    text: They fall [[prone]] and lose the rest of this round. The [[wounded|wound]] puts them at −1D until healed.
  wounded-twice:
    label: "Hit: the foe is wounded twice"
    short: Wounded twice
    success: yes
    text: They fall [[prone]] and lose the rest of this round. The [[wounded|wounds]] put them at −2D until healed.
  incapacitated:
    label: "Hit: the foe is incapacitated"
    short: Incapacitated
    success: yes
    text: They are out cold for 10D minutes, and [[incapacitated|cannot act]] until healed.
  mortally-wounded:
    label: "Hit: the foe is mortally wounded"
    short: Mortally wounded
    success: yes
    text: They are unconscious, and [[mortally-wounded|may die]] at the end of any round.
  killed: {label: "Hit: the foe is killed", short: Killed, success: yes}

# A technique with no steps of its own is rolled as its kind, stats and tags suggest.
steps:
  - {use: react, when: stats.reaction and as_reaction and not (kind == 'defense' and stats.opposed.given)}
  - {use: basic-attack, when: kind == 'basic'}
  - id: as-defense
    when: kind == 'defense'
    steps:
      - {use: opposed-block, when: stats.opposed.given}
      - {use: unopposed, when: not stats.opposed.given}
  - id: as-attack
    when: kind != 'defense'
    steps:
      - {use: technique, with: {must_exceed: "'off-balance' in tags"}}
      - {use: hold, with: {foe_spent: parry_spent, foe_lost: foe_parry_cost}, when: kind == 'grappling' and stats.opposed.given}
  - {use: strength-damage, with: {foe_spent: parry_spent}, when: stats.damage.signed}
  - {use: flat-damage, with: {foe_spent: parry_spent}, when: stats.damage.given and not stats.damage.signed}
  - {id: listed-effect, note: "Effect: {stats.effect}.", when: stats.effect.given}
  - {use: earn-counterattack, when: kind == 'defense' and stats.opposed.given}
  - {use: counter-if-reaction, when: kind != 'defense' and stats.reaction}
  - id: with-damage
    when: stats.damage.given
    steps: [{outcome_of: wound, reads: no}]
  - {outcome: blocked, when: kind == 'defense' and stats.opposed.given}
  - {outcome: held, when: kind == 'grappling' and stats.opposed.given}
  - outcome: succeeded

aspects:
  attack: |
    Name a technique, then roll your martial arts dice once. The total must reach that technique's own
    [[term:difficulty]]. Each action after the first puts all of your rolls in the round at
    {@roll-modifiers.several-actions.add.1}.
  defense: |
    The defender spends an action to parry or dodge, and the attack must {to_win('attacker').verb}
    that total too. A [[term:reaction]] that works earns a free [[term:counterattack]].
  grappling: |
    [[hold-grapple]] takes a martial arts roll, then a contest of Strength in every round. [[reversal]] turns a hold
    around. Throws deal flat damage and leave the foe [[prone]].
  damage: |
    There are no hit points. Roll Strength plus the technique's dice against the foe's Strength and armor, and read
    the difference as a [[wound-levels|wound level]]. Several techniques skip damage and simply stun, wound or disarm.

quick_reference: |
  1. **Declare** how many actions you take this round before you roll the first, and name each technique before its roll.
  2. **Roll martial arts**, at {@roll-modifiers.several-actions.add.1} for each action after the first.
     {'' if wild_die == 'off' else 'One die is the [[wild-die]].'}
  3. **Reach the difficulty**, and {to_win('attacker').verb} the foe's parry or dodge if there is one.
     [[flying-kick]] and [[spinning-kick]] must exceed the difficulty. A [[punch]] or [[kick]] needs {base_difficulty},
     and a parry replaces that.
  4. **Roll damage** against the foe's Strength and armor, or apply the technique's effect.

  **When attacked,** choose before the dice. A [[parry-or-dodge|parry or dodge]] is one more action, and its total stands for
  the round. A [[full-reaction|full reaction]] adds to the difficulty, but is all that you do.

  ![[difficulties]]

  ![[wound-levels]]

  A [[force-point]] doubles your dice for the round. A [[character-point]] never adds to a martial arts roll.
  A [[term:reaction]] that works earns one [[term:counterattack]], which cannot be countered.
