format: 1
name: AD&D 2e Martial Arts
short_name: AD&D
position: 1
accent: "#a3341f"
summary: Six ranks of unarmed combat and 26 skills for AD&D 2nd Edition, rolled on a d20 against THAC0.
credit: >-
  A fan-made house system whose text names no authors. It builds on Advanced Dungeons & Dragons,
  2nd Edition, and on *Player's Option: Combat & Tactics*.
noun: skill
nouns: skills

kinds:
  strike: Strikes
  throw: Throws
  lock: Locks
  touch: Touches
  parry: Parries
  defense: Defenses
  movement: Movement

stats:
  rank:
    label: Rank
    type: choice
    from: ranks
    gate: rank
    help: The lowest rank that may learn the skill. Specialization opens the same skills as Expertise.
  uses: {label: Uses, type: text, help: What the skill takes out of your round.}
  to_hit: {label: To hit, type: number, help: "Added to your attack or block, on top of rank and Strength."}
  damage: {label: Damage, type: dice, help: "With a sign, it adds to the usual damage. Without one, it replaces the usual dice."}
  duration: {label: Rounds, type: dice, help: How many rounds the effect lasts.}
  effect: {label: Effect, type: text}
columns: [rank, uses, to_hit, damage, effect, duration]
odds_columns:
  - {label: Succeeds}
  - {label: Critical hit, outcomes: [critical, critical-knockdown]}
  - {label: Foe falls, outcomes: [knockdown, critical-knockdown, thrown-down]}
learning: {cost: 1, unit: slot, units: slots}

inputs:
  # The character
  thac0:
    label: Your THAC0
    called: your THAC0
    help: From class and level alone. Rank and Strength are added for you.
    default: 15
    min: -20
    max: 30
    whose: you
    main: yes
  rank:
    label: Your rank
    called: your rank
    from: ranks
    default_from: stats.rank if stats.rank.given else 'proficiency'
    whose: you
    main: yes
  ac:
    label: Your AC
    called: your AC
    help: With armor, Dexterity and magic, but without Evade and Iron Skin.
    default: 10
    min: -20
    max: 20
    whose: you
  strength: {label: Strength, called: your Strength, default: 10, min: 3, max: 19, whose: you}
  exceptional_strength:
    label: Exceptional Strength
    called: your exceptional Strength
    help: "With Strength 18, the number after the slash: 76 for 18/76, 100 for 18/00."
    min: 0
    max: 100
    whose: you
    by_hand: no
  dexterity: {label: Dexterity, called: your Dexterity, default: 10, min: 3, max: 19, whose: you}
  constitution: {label: Constitution, called: your Constitution, default: 10, min: 1, max: 25, whose: you}
  intelligence: {label: Intelligence, called: your Intelligence, default: 10, min: 1, max: 25, whose: you}
  wisdom: {label: Wisdom, called: your Wisdom, default: 10, min: 1, max: 25, whose: you}
  charisma: {label: Charisma, called: your Charisma, default: 10, min: 1, max: 25, whose: you}
  armor: {label: Your armor, called: your armor, from: armor-penalties, whose: you}
  size: {label: Your size, called: your size, from: sizes, default: medium, whose: you}
  height: {label: Your height in meters, called: your height in meters, help: Only each full 3 m counts., default: 2, min: 0, max: 100, whose: you}
  space:
    label: Your space in squares
    called: the longest side of your space
    help: The longest side of the space that you fill on the grid. It is 1 for a human and 2 for an ogre.
    default: 1
    min: 1
    max: 20
    whose: you

  # Skills that change other rolls
  atemi: {label: Times you have Atemi, called: the number of times you have Atemi, min: 0, max: 5, whose: you, known: atemi}
  evade: {label: Times you have Evade, called: the number of times you have Evade, min: 0, max: 2, whose: you, known: evade}
  iron_skin: {label: Times you have Iron Skin, called: the number of times you have Iron Skin, min: 0, max: 2, whose: you, known: iron-skin}
  all_around_sight:
    label: You have All Around Sight
    called: you have All Around Sight
    opposite: you lack All Around Sight
    type: yes-no
    whose: you
    known: all-around-sight
  basic_parry: {label: You have Basic Parry, called: you have Basic Parry, type: yes-no, whose: you, known: basic-parry}
  prone_fighting: {label: You have Prone Fighting, called: you have Prone Fighting, type: yes-no, whose: you, known: prone-fighting, by_hand: no}
  whole_body_lock:
    label: You have Whole Body Lock
    called: you have Whole Body Lock
    opposite: you lack Whole Body Lock
    type: yes-no
    whose: you
    known: whole-body-lock

  # The foe
  foe_ac: {label: Foe's AC, called: the foe's AC, default: 6, min: -20, max: 20, whose: foe, main: yes}
  foe_thac0:
    label: Foe's THAC0
    called: the foe's THAC0
    help: Lowered by any to-hit bonus that the foe has.
    default: 17
    min: -20
    max: 30
    whose: foe
    main: yes
  foe_save:
    label: Foe's saving throw
    called: the foe's saving throw
    help: The number for paralyzation, poison and death.
    default: 13
    min: 1
    max: 30
    whose: foe
  foe_size: {label: Foe's size, called: the foe's size, from: sizes, default: medium, whose: foe}
  foe_armed:
    label: The foe is armed and you are not
    called: the foe is armed and you are not
    help: Claws and fangs count as weapons.
    type: yes-no
    whose: foe
  foe_untrained:
    label: The foe knows neither martial arts nor wrestling
    called: the foe knows neither martial arts nor wrestling
    type: yes-no
    whose: foe
  foe_lacks_throw: {label: The foe lacks Basic Throw, called: the foe lacks Basic Throw, type: yes-no, default_from: foe_untrained, whose: foe}
  foe_lacks_lock: {label: The foe lacks Basic Lock, called: the foe lacks Basic Lock, type: yes-no, default_from: foe_untrained, whose: foe}
  foe_whole_body_lock:
    label: The foe has Whole Body Lock
    called: the foe has Whole Body Lock
    opposite: the foe lacks Whole Body Lock
    type: yes-no
    whose: foe

  # The moment
  situation:
    label: Other modifiers
    called: any other modifier
    help: "Whatever else the GM allows or imposes, such as +1 from the flank or +2 from the rear."
    min: -30
    max: 30
  ac_change:
    label: Other changes to your AC
    called: any other change
    help: Lower is better. While you hold a lock, the GM may set from -4 to +4 against other foes.
    min: -30
    max: 30
    by_hand: no
  hand:
    label: Two-weapon fighting
    called: the attack
    options: {single: "No", primary: Primary attack, off-hand: Off-hand attack}
    by_hand: no
  using_speed: {label: You use Speed this round, called: you use Speed this round, type: yes-no, by_hand: no}
  sticking:
    label: Sticking Touch
    called: your Sticking Touch
    options: {nobody: On nobody, this-foe: On this foe, another-foe: On another foe}
    by_hand: no
  prone: {label: You are prone, called: you are prone, opposite: you are standing, type: yes-no, by_hand: no}
  foe_locked: {label: You hold the foe in a lock, called: you hold the foe in a lock, opposite: the foe is not in your lock, type: yes-no, by_hand: no}
  foe_down: {label: The foe is prone or stunned, called: the foe is prone or stunned, type: yes-no, by_hand: no}
  encumbered: {label: You are armed or encumbered, called: you are armed or encumbered, opposite: you are unarmed and unencumbered, type: yes-no}
  attacked_from: {label: The attack comes from, called: the attack's direction, options: {front: The front, flank: The flank, rear: The rear}}
  weapon:
    label: Worn weapon's damage
    called: the weapon's damage
    help: For a knuckle duster, spiked boot or the like. Give the dice for the foe's size, or none.
    type: dice
    or_none: yes
    default: none
    by_hand: no
  weapon_bonus: {label: Worn weapon's magic bonus, called: the weapon's magic bonus, min: -5, max: 10, by_hand: no}
  foe_unarmed: {label: Your worn weapon meets an unarmed foe, called: the foe is unarmed, type: yes-no, by_hand: no}
  real_share:
    label: Real damage wanted
    called: the share that you want
    help: Your rank sets the least and the most that you can have.
    from: damage-shares
    default: quarter
  drop: {label: Extra fall in meters, called: the extra fall in meters, help: "From a roof or a bridge, for instance.", min: 0, max: 1000}
  too_heavy:
    label: The foe is too heavy
    called: the foe is too heavy
    help: It weighs at least your maximum press and also at least three times as much as you.
    type: yes-no
  whole_body_move: {label: You make a whole-body move, called: you make a whole-body move, type: yes-no}
  foe_whole_body_move: {label: The foe makes a whole-body move, called: the foe makes a whole-body move, type: yes-no}
  whole_body_attack: {label: You attack the whole body, called: you attack the foe's whole body, type: yes-no}
  limbs_used: {label: Limbs you use, called: the limbs that you use, default_from: 4 if whole_body_move else 2, min: 1, max: 20}
  limbs_attacked: {label: Foe's limbs you lock, called: the limbs that you lock, default: 1, min: 1, max: 20}
  missile_penalty:
    label: Missile's penalty
    called: the missile's penalty
    help: From 0 for a dagger that you saw thrown to -8 for a dart that you never saw coming.
    min: -8
    max: 0
  throw_for: {label: Throw for, called: the throw, options: {damage: Damage, distance: Distance}, main: yes}
  rounds_left:
    label: Rounds left of an earlier effect
    called: the rounds left
    help: The same effect doesn't add up. The longer time stands.
    min: 0
    max: 100
    by_hand: no

  # Options of the group
  strength_cap:
    label: Cap the Strength bonus to damage
    called: your group caps the Strength bonus
    help: An optional rule. The bonus can't pass the highest roll of the damage dice plus Atemi.
    type: yes-no
    whose: table
    by_hand: no
  contest_ac:
    label: AC for throws and locks
    called: the AC for throws and locks
    default: 10
    min: -10
    max: 10
    whose: table
    by_hand: no

outcomes:
  impossible: {label: It can't be done, short: Impossible, success: no}
  miss: {label: Miss, success: no, text: The attack is spent.}
  saved: {label: "You touch, but the foe saves", short: Saved, success: no, text: "The touch has no effect, and the attack is spent."}
  resisted: {label: The foe resists, short: Resisted, success: no, text: "Nothing happens, and the attack is spent."}
  failed: {label: The check fails, short: Fails, success: no}
  struck: {label: The foe hits you, short: You are hit, success: no, text: The foe rolls damage as usual.}
  hit: {label: Hit, success: yes}
  knockdown: {label: "Hit: the foe is knocked down", short: Knockdown, success: yes, text: "The foe falls [[prone]]."}
  critical: {label: Critical hit, short: Critical, success: yes, text: "The [[critical-hit]] adds extra dice to the damage."}
  critical-knockdown:
    label: "Critical hit: the foe is knocked down"
    short: Critical and knockdown
    success: yes
    text: The [[critical-hit]] adds extra dice to the damage, and the foe falls [[prone]].
  thrown: {label: "Thrown, but the foe lands on its feet", short: Lands standing, success: yes}
  thrown-down: {label: Thrown and knocked down, short: Thrown down, success: yes, text: "The foe is [[prone]]."}
  locked:
    label: The foe is locked
    short: Locked
    success: yes
    text: Its locked limbs can't attack, and yours are busy. It can spend attacks to [[break-lock|break the lock]].
  whole-body-locked:
    label: The foe's whole body is locked
    short: Whole body locked
    success: yes
    text: It has one try to [[break-lock|break the lock]], next round at the earliest. If that fails, it is [[pinned]].
  affected: {label: The touch takes effect, short: Takes effect, success: yes}
  passed: {label: The check succeeds, short: Succeeds, success: yes}
  foe-misses: {label: The foe misses, short: Foe misses, success: yes, text: You take no damage.}
  blocked: {label: Blocked, success: yes, text: You take no damage.}
  some-through: {label: Not every attack is stopped, short: You are hit, success: no}
  all-stopped: {label: Nothing gets through, short: All stopped, success: yes, text: You take no damage.}

# A skill with no steps of its own rolls by its kind, with its own stats. One with no kind is a strike.
steps:
  - {use: throw-and-land, with: {on_success: [{use: effect}]}, when: kind == 'throw'}
  - id: lock
    when: kind == 'lock'
    steps:
      - {use: lock}
      - {use: effect}
      - {outcome: whole-body-locked, when: whole_body_attack, reads: no}
      - {outcome: locked, reads: "If you win, the foe is locked."}
  - id: touch
    when: kind == 'touch'
    steps:
      - {use: nerve-touch}
      - {use: effect}
      - {outcome: affected, reads: no}
  - use: block
    with: {missile: "'move/missile-parry' in tags", on_success: [{use: effect}]}
    when: kind == 'parry'
  - use: foe-attack
    with: {on_attack: [{add: stats.to_hit, for: This skill}]}
    when: kind == 'defense'
  - id: movement
    when: kind == 'movement'
    steps:
      - {use: ability-check, with: {score: dexterity + stats.to_hit}}
      - {use: effect}
      - {outcome: passed, reads: no}
  - {use: strike, with: {on_hit: [{use: effect}]}}

aspects:
  attack: >-
    Roll 1d20 and reach your [[thac0]] minus the foe's [[armor-class]]. Punch, kick and head butt all use the
    same numbers, so describe the blow as you like. Rank adds up to +3, and skills buy extra attacks, certain
    critical hits and nerve touches.
  defense: >-
    Armor Class protects you without a roll, and [[evade]] and [[iron-skin]] improve it. You can also spend an
    attack on a [[term:block]]: both sides roll, and the lower successful die wins. Masters block missiles, or
    every blow in the round.
  grappling: >-
    Throws and locks are [[opposed-roll|opposed rolls]] at -4. A lock must follow a block or a throw and is
    counted limb by limb: +2 for each that you use, -4 for each that you trap. [[whole-body-lock]] can end with
    the foe [[pinned]].
  damage: >-
    A blow does 1d4 plus Strength, rank and [[atemi]], taken from hit points. A quarter is [[real-damage]] and
    the rest soon wears off. Higher ranks choose the share, and a grand master rolls 2d4.

quick_reference: |
  **Strike.** Roll 1d20 + rank + Strength and reach your [[thac0]] minus the foe's AC. A natural 20 hits and a
  natural 1 misses. Damage is 1d4 + rank + Strength + [[atemi]], at least 1. A quarter of it, rounded down, is real.

  **Critical hit.** A natural 18 or more (16 from High Mastery) that hits by 5 or more adds the damage die again.

  **Knockdown.** On a hit, roll 1d6. At 3 (Tiny), 5 (Small), 7 (Medium), 9 (Large) or 11 (Huge) the foe saves
  against death or falls [[prone]].

  **Opposed roll.** Both sides roll to hit. A hit beats a miss. Of two hits, the lower natural die wins. The
  defender wins ties.

  **Block.** Spend an attack on an opposed roll: you against AC 4, the foe against your AC. [[basic-parry]] gives
  +2. Bare hands against a melee weapon take -4, and the armed foe has +4 to hit and damage.

  **Throw.** An opposed roll against AC 10 at -4, with +2 if the foe is untrained and +2 if it lacks
  [[basic-throw]]. Damage is 1d6.

  **Lock.** After a block or a throw for damage, an opposed roll against AC 10 at -4, with +2 for each limb used and
  -4 for each limb locked. Add +5 against an escape. See the [[lock-modifiers]].

  **Armor.** Throws and locks take -2 in armor heavier than studded leather, and -5 in plate.

  **Nerve touch.** Hit at -4 (-8 for [[disabling-touch]]). The foe then saves against paralyzation.

  ![[ranks]]
