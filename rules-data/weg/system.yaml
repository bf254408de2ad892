format: 1
name: Martial Arts for WEG Star Wars D6
short_name: WEG
position: 2
accent: "#1f5fa8"
die: 6
noun: technique
nouns: techniques
summary: Twenty hand-to-hand techniques for Star Wars D6, each one a single martial arts roll against a difficulty.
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
    help: The level that your martial arts roll must reach. Reversal and Weapon-block are only opposed rolls.
  opposed: {label: Opposed by, type: text, help: The foe's roll that the technique always has to overcome.}
  damage: {label: Damage, type: dice, help: Dice with a plus sign are added to your Strength. Flat dice stand alone.}
  effect: {label: Effect, type: text}
  reaction: {label: Reaction, type: yes-no, default: no, help: Whether you can use it in answer to the foe's action.}
columns: [difficulty, damage, effect, reaction]
odds_columns:
  - {label: Works}
  - {label: Wounds or worse, outcomes: [wounded, wounded-twice, incapacitated, mortally-wounded, killed]}
learning: {cost: 1, unit: die of improvement, units: dice of improvement}
ladder: difficulty
resources:
  - {label: Force Points, boxes: force_points}
  - {label: Stuns, boxes: count(strength)}

inputs:
  martial_arts: {label: Martial arts, called: your martial arts, type: dice, default: 5D, whose: you, main: yes}
  difficulty:
    label: Difficulty
    called: the difficulty
    default_from: stats.difficulty.number if stats.difficulty.given else 5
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
    help: Their dice, the total that the GM calls out, or "none".
  foe_attack:
    label: Foe's attack
    called: the foe's attack
    type: dice
    or_total: yes
    default: 4D
    whose: foe
    main: yes
    help: Their dice, or the total that the GM calls out.
  strength: {label: Strength, called: your Strength, type: dice, default: 3D, whose: you}
  foe_strength: {label: Foe's Strength, called: the foe's Strength, type: dice, or_total: yes, default: 3D, whose: foe}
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
  foe_armed:
    label: The foe is using a melee weapon
    called: the foe is using a melee weapon
    opposite: the foe is unarmed
    type: yes-no
    whose: foe
    help: It adds 5 to their parry, and 10 to their attack against an unarmed parry. Leave it off when they dodge.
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
  injuries:
    label: Dice lost to stuns and wounds
    called: the dice you have lost to stuns and wounds
    min: 0
    max: 20
    by_hand: no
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
  force_points: {label: Force Points, called: your Force Points, default: 1, min: 0, max: 30, whose: you}

outcomes:
  no-dice:
    label: You cannot try it
    short: No dice left
    success: no
    text: Your penalties leave you less than one die.
  failed: {label: It fails, short: Fails, success: no, text: The action is spent.}
  miss: {label: Miss, success: no, text: The action is spent and the foe is untouched.}
  off-balance:
    label: You miss and are off balance
    short: Off balance
    success: no
    text: The foe may make one [[free-attack]] this round.
  parried:
    label: Parried or dodged
    short: Parried
    success: no
    text: The foe earns a [[term:counterattack]], unless your attack was one.
  not-blocked: {label: The attack gets through, short: You are hit, success: no, text: "The foe rolls for a [[wound-levels|wound level]]."}
  broke-free: {label: The foe breaks free, short: Breaks free, success: no, text: You get a grip but cannot keep it.}
  succeeded: {label: It works, short: Works, success: yes}
  blocked: {label: Blocked, success: yes, text: The attack does you no harm.}
  held:
    label: The foe is held
    short: Held
    success: yes
    text: They are [[held]] immobile. Roll to [[keep-a-hold|keep the hold]] in each later round.
  unhurt: {label: "Hit, but the foe is unhurt", short: Unhurt, success: yes, text: They shrug off the damage.}
  stunned:
    label: "Hit: the foe is stunned"
    short: Stunned
    success: yes
    text: The [[stunned|stun]] puts them at -1D for this round and the next.
  wounded:
    label: "Hit: the foe is wounded"
    short: Wounded
    success: yes
    text: They fall [[prone]] and lose the rest of this round. The [[wounded|wound]] puts them at -1D until healed.
  wounded-twice:
    label: "Hit: the foe is wounded twice"
    short: Wounded twice
    success: yes
    text: They fall [[prone]] and lose the rest of this round. The [[wounded|wounds]] put them at -2D until healed.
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
      - {use: hold, when: kind == 'grappling' and stats.opposed.given}
  - {use: strength-damage, when: stats.damage.signed}
  - {use: flat-damage, when: stats.damage.given and not stats.damage.signed}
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
    [[term:difficulty]]. Every action after the first takes a die from all of your rolls in the round.
  defense: |
    The defender spends an action to parry or dodge, and the attack must reach that total too. A
    [[term:reaction]] that works earns a free [[term:counterattack]].
  grappling: |
    [[hold-grapple]] takes a Moderate roll, then a contest of Strength in every round. [[reversal]] turns a hold
    around. Throws deal a flat 3D and leave the foe [[prone]].
  damage: |
    There are no hit points. Roll Strength plus the technique's dice against the foe's Strength and armor, and read
    the difference as a [[wound-levels|wound level]]. Several techniques skip damage and simply stun, wound or disarm.

quick_reference: |
  1. **Declare** the technique, and how many actions you take this round.
  2. **Roll martial arts**, at -1D for each action after the first. One die is the [[wild-die]].
  3. **Reach the difficulty**, and the foe's parry or dodge if there is one. [[flying-kick]] and [[spinning-kick]]
     must exceed the difficulty. For a [[punch]] or [[kick]], a parry replaces it.
  4. **Roll damage** against the foe's Strength and armor, or apply the technique's effect.

  ![[difficulties]]

  ![[wound-levels]]

  A [[force-point]] doubles your dice for the round. A [[character-point]] never adds to a martial arts roll.
  A [[term:reaction]] that works earns one [[term:counterattack]], which cannot be countered.
