format: 1
name: Conkle's D6 Martial Arts
short_name: Conkle
position: 4
accent: "#0b6e4f"
die: 6
summary: >-
  Kung fu film and arcade fighting for the D6 rules. Every maneuver trades speed against power, and the
  faster fighter may cut in on the slower.
credit: |
  After *Star Wars Combat!* by Christian Conkle. He adapted White Wolf Games' rules for *Street Fighter: The
  Storytelling Game*, as Steven Long revised them for *World of Darkness: Combat*.

  Those two titles, *World of Darkness* and the Storyteller System are White Wolf Games' trademarks. West End
  Games holds the mark *Star Wars: The Roleplaying Game*, and Lucasfilm Ltd. holds *Star Wars*. They are named
  without permission, and their ownership is not disputed.

kinds:
  basic: Basic
  athletic: Athletic
  punch: Punch
  kick: Kick
  grab: Grab
  throw: Throw
  block: Block
  evasion: Evasion

stats:
  xp: {label: XP, type: number, help: The Character Points that it costs to learn.}
  initiative: {label: Initiative, type: dice, help: Added to your Dexterity to find your place in the turn.}
  attack: {label: Attack, type: dice, help: Added to your Brawl roll to hit.}
  damage: {label: Damage, type: dice, help: Added to your Strength for the damage roll alone.}
  move: {label: Move, type: number, unit: m, help: With a sign it changes your Move. A fixed distance replaces it.}
  willpower: {label: Willpower, type: number, default: 0, help: The points that each use costs.}

columns: [xp, initiative, attack, damage, move, willpower]
odds_columns:
  - {label: Succeeds}
  - {label: Wounds, outcomes: [wounded, wounded-twice, incapacitated, mortally-wounded, killed]}
learning: {cost: stats.xp, unit: XP}
resources:
  - {label: Willpower, boxes: willpower}

inputs:
  strength: {label: Strength, called: your Strength, type: dice, default: 4D, whose: you}
  dexterity: {label: Dexterity, called: your Dexterity, type: dice, default: 4D, whose: you}
  brawl:
    label: Brawl
    called: your Brawl
    help: Your brawling skill, or your style's specialization. Untrained, it equals your Strength.
    type: dice
    default_from: strength
    whose: you
    main: yes
  brawling_parry:
    label: Brawling Parry
    called: your Brawling Parry
    help: Untrained, it equals your Dexterity.
    type: dice
    default_from: dexterity
    whose: you
    main: yes
  dodge:
    label: Dodge
    called: your Dodge
    help: Untrained, it equals your Dexterity.
    type: dice
    default_from: dexterity
    whose: you
    main: yes
  climbing_jumping:
    label: Climbing/Jumping
    called: your Climbing/Jumping
    help: Untrained, it equals your Strength.
    type: dice
    default_from: strength
    whose: you
    main: yes
  base_move: {label: Move, called: your Move, help: In meters. A human has 10., default: 10, min: 0, whose: you}
  willpower: {label: Willpower, called: your Willpower, help: Your full score., default: 10, min: 0, max: 100, whose: you}
  armor:
    label: Armor
    called: your armor
    help: What it adds against physical damage, such as 1D or 2.
    type: dice
    or_none: yes
    or_total: yes
    default: none
    whose: you
  knows_kippup:
    {label: You know Kippup, called: you know Kippup, type: yes-no, whose: you, known: kippup, by_hand: no}
  knows_breakfall:
    {label: You know Breakfall, called: you know Breakfall, type: yes-no, whose: you, known: breakfall, by_hand: no}
  knows_ground_fighting:
    label: You know Ground Fighting
    called: you know Ground Fighting
    type: yes-no
    whose: you
    known: ground-fighting
    by_hand: no

  foe_parry:
    label: Foe's block
    called: the foe's block
    help: The dice that the foe defends with, the total that they rolled, or none.
    type: dice
    or_none: yes
    or_total: yes
    default: 3D
    whose: foe
    main: yes
  foe_attack:
    label: Foe's attack
    called: the foe's attack
    help: The dice that the foe attacks with, or the total that they rolled.
    type: dice
    or_total: yes
    default: 3D
    whose: foe
    main: yes
  foe_strength: {label: Foe's Strength, called: the foe's Strength, type: dice, default: 3D, whose: foe, main: yes}
  foe_armor:
    label: Foe's armor
    called: the foe's armor
    help: What it adds against physical damage, such as 1D or 2.
    type: dice
    or_none: yes
    or_total: yes
    default: none
    whose: foe
  foe_damage:
    label: Foe's damage
    called: the foe's damage
    help: The damage dice of the foe's blow or weapon, or the total that they rolled.
    type: dice
    or_total: yes
    default: 4D
    whose: foe
  foe_breakfall:
    label: Foe's Dexterity, if they know Breakfall
    called: the foe's Dexterity
    help: It replaces their Strength against a maneuver that knocks them down.
    type: dice
    or_none: yes
    default: none
    whose: foe
    by_hand: no
  foe_grappling_defense:
    label: The foe uses Grappling Defense
    called: the foe uses Grappling Defense
    type: yes-no
    whose: foe
    by_hand: no
  foe_disengage: {label: The foe uses Disengage, called: the foe uses Disengage, type: yes-no, whose: foe, by_hand: no}

  actions: {label: Actions this turn, called: your actions this turn, default: 1, min: 1, max: 20, by_hand: no}
  difficulty:
    label: Difficulty
    called: the difficulty
    help: The total to reach when the foe does not block. It is 5 unless the GM says otherwise.
    default: 5
    min: 0
  foe_posture:
    label: The foe is
    called: the foe
    help: A foe in a Joint Lock counts as crouching. Against an aerial attack, so does one who uses Ground Fighting.
    options: {standing: Standing, crouching: Crouching, aerial: Aerial}
  foe_initiative:
    label: Foe's initiative
    called: the foe's initiative
    help: Their Dexterity with their maneuver's modifier. Enter none if that leaves no dice.
    type: dice
    or_none: yes
    default: 3D
  incoming:
    label: The attack is
    called: the attack
    options: {punch: A punch, kick: A kick, other: Another unarmed attack, weapon: A weapon}
  holding:
    label: You already hold the foe
    called: you already hold the foe
    opposite: you do not hold the foe yet
    type: yes-no
  choke_turn: {label: Turn of the choke, called: the turn of the choke, help: The grab is turn 1., default: 1, min: 1}
  holder_pins: {label: The hold is a Pin or Improved Pin, called: the hold is a pin, type: yes-no}
  footing:
    label: Your footing
    called: your footing
    options: {standing: On your feet, rising: Just up from a knockdown, ground: On the ground}
    by_hand: no
  jumping: {label: Combined with Jump, called: you combine it with Jump, type: yes-no, by_hand: no}
  aborting: {label: You abort to this maneuver, called: you abort to it, type: yes-no, by_hand: no}
  blocked_last_turn: {label: You used Block last turn, called: you used Block last turn, type: yes-no, by_hand: no}
  dice_lost: {label: Dice lost to wounds and stuns, called: the dice lost to wounds, min: 0, max: 20, by_hand: no}
  willpower_left: {label: Willpower left, called: the Willpower you have left, default_from: willpower, min: 0}
  wild_die:
    label: Wild die
    called: the wild die
    options: {add: "A 1 is added, and may bring a complication", cancel: A 1 cancels the highest die, "off": No wild die}
    default: add
    whose: table
    by_hand: no

outcomes:
  no-willpower:
    label: Not enough Willpower
    short: No Willpower
    success: no
    text: You cannot pay the [[willpower|Willpower]], so choose another maneuver.
  no-dice:
    label: You cannot attempt it
    short: No dice
    success: no
    text: Your penalties leave less than one die.
  out-of-reach:
    label: The foe is immune to it
    short: Immune
    success: no
    text: Your action is spent.
  too-slow:
    label: Too slow
    success: no
    text: You cannot [[interrupt]], so the foe's attack is rolled as usual.
  miss: {label: Miss, success: no, text: Your action is spent.}
  blocked: {label: The foe blocks it, short: Blocked, success: no, text: Your action is spent.}
  escaped: {label: The foe breaks free, short: Foe escapes, success: no, text: The hold ends.}
  struck: {label: The attack hits you, short: You are hit, success: no, text: "Roll to [[resist-damage|resist its damage]]."}
  still-held: {label: You are still held, short: Still held, success: no, text: The hold takes effect again this turn.}
  you-killed: {label: You are killed, short: Killed, success: no}
  you-mortally-wounded:
    label: You are mortally wounded
    short: Mortally wounded
    success: no
    text: You are unconscious, and [[mortally-wounded|may die]] at the end of any turn.
  you-incapacitated:
    label: You are incapacitated
    short: Incapacitated
    success: no
    text: You are out cold for 10D minutes, and [[incapacitated|cannot act]] until healed.
  you-wounded:
    label: You are wounded
    short: Wounded
    success: no
    text: You fall, lose the rest of this turn, and roll -1D while [[wounded]].
  you-stunned:
    label: You are stunned
    short: Stunned
    success: no
    text: You roll -1D while [[stunned]], this turn and next.
  you-unhurt: {label: You are unhurt, short: Unhurt, success: yes}
  defended: {label: The attack fails to hit you, short: Defended, success: yes}
  evaded: {label: You are out of the way in time, short: Evaded, success: yes}
  moved: {label: You make the move, short: Done, success: yes}
  landed: {label: Hit, success: yes}
  free: {label: You break free, short: Free, success: yes, text: The hold ends.}
  choking:
    label: The foe is choking, but conscious
    short: Choking
    success: yes
    text: They can neither breathe nor call out while the [[sustained-hold|hold]] lasts.
  choked-out: {label: The foe passes out, short: Unconscious, success: yes}
  unhurt: {label: "Hit, but the foe is unhurt", short: Unhurt, success: yes}
  stunned:
    label: "Hit: the foe is stunned"
    short: Stunned
    success: yes
    text: They roll -1D while [[stunned]], this turn and next.
  wounded:
    label: "Hit: the foe is wounded"
    short: Wounded
    success: yes
    text: They fall, lose the rest of this turn, and roll -1D while [[wounded]].
  wounded-twice:
    label: "Hit: the foe is wounded twice"
    short: Wounded twice
    success: yes
    text: They fall, lose the rest of this turn, and roll -2D while [[wounded|wounded twice]].
  incapacitated:
    label: "Hit: the foe is incapacitated"
    short: Incapacitated
    success: yes
    text: They are out cold for 10D minutes, and [[incapacitated|cannot act]] until healed.
  mortally-wounded:
    label: "Hit: the foe is mortally wounded"
    short: Mortally wounded
    success: yes
    text: They are unconscious, and [[mortally-wounded|may die]] at the end of any turn.
  killed: {label: "Hit: the foe is killed", short: Killed, success: yes}

# A maneuver with no steps of its own is rolled as its kind, stats and tags suggest.
steps:
  - id: no-attack
    when: not (stats.attack.given or stats.damage.given)
    steps:
      - {use: defend, when: kind == 'block', with: {pool: brawling_parry, armed: incoming == 'weapon'}}
      - {use: slip-away, when: kind == 'evasion'}
      - use: just-move
  - {use: hold, when: "'sustained-hold' in tags", with: {slows: stats.move.then != stats.move}}
  - use: strike
    with:
      on_hit:
        - {use: knockback, when: "'knockback' in tags"}
        - {use: hurl, when: kind == 'throw'}

aspects:
  attack: >-
    Roll Brawl with the maneuver's Attack dice. A total of 5 hits unless the foe defends. The real choice is
    speed: hard blows lower your [[initiative]], and a faster fighter may [[interrupt]] you. [[aerial|Aerial]]
    and [[crouching]] attacks each miss a foe in the other posture.
  defense: >-
    A defense is a maneuver of its own, and its total replaces the difficulty to hit you: [[block]] up close,
    [[dodge]] at range. You may [[abort]] to one for 1 [[willpower|Willpower]], or be fast enough to step out of
    reach with [[evasion]].
  grappling: >-
    A grab is an ordinary attack. If it is a [[sustained-hold]], both fighters roll Strength on each later turn,
    and the damage repeats until the victim wins. Throws knock the foe down, and [[throw]] sends them 2 m for
    each die of your Strength.
  damage: >-
    Roll Strength with the maneuver's Damage dice against the foe's Strength and armor. There are no hit points:
    the margin gives one of the [[wound-levels|wound levels]], from stunned to killed.

quick_reference: |
  ## The turn

  1. Your initiative is Dexterity plus the maneuver's Initiative. It is not rolled.
  2. The lowest initiative declares and acts first. Move, then act.
  3. A faster fighter may [[interrupt]], before or after the slower one moves.
  4. Each action after the first costs -1D on every initiative and skill roll. All first actions come before
     any second action.
  5. For 1 Willpower you may [[abort]] to Block, Dodge, Jump, an advanced block or an evasion.

  ## Attack and damage

  1. Roll Brawl plus the maneuver's Attack. Reach 5, or the foe's defense roll if they make one. A tie hits.
  2. Roll Strength plus the maneuver's Damage. Less than 1D does no damage.
  3. The foe rolls Strength plus armor. Subtract that, and look up the margin.

  ![[wound-levels]]

  ## Position

  | When you are | Effect |
  |---|---|
  | Aerial | Crouching attacks cannot hit you |
  | Crouching | Aerial attacks cannot hit you, except [[axe-kick]] |
  | Just up from a knockdown | -2D initiative; -1D with [[kippup]]; no penalty with [[breakfall]] |
  | On the ground | -3D initiative and damage; only -2D initiative with [[ground-fighting]] |
  | Fresh from a Block | +2D initiative |
  | Held | Each turn, beat the holder's Strength roll with yours, or the hold takes effect again |

  Willpower starts at 10. One point comes back every 15 minutes.
