name: AD&D 2e Martial Arts
short_name: AD&D
position: 1
accent: "#a3341f"
summary: Six ranks of unarmed combat and 26 skills for AD&D 2nd Edition, rolled on a d20 against THAC0.
fan_work: yes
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
  uses: {label: Uses, type: text, help: What the skill takes out of your round.}  # fight.costs reads it
  to_hit: {label: To hit, type: number, help: "Added to your attack or block, on top of rank and Strength."}
  damage: {label: Damage, type: dice, help: "With a sign, it adds to the usual damage. Without one, it replaces the usual dice."}
  duration: {label: Rounds, type: dice, help: How many rounds the effect lasts.}
  effect: {label: Effect, type: text, help: What it does besides damage.}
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
    label: Your base AC
    aliases: [Your AC]
    called: your AC
    help: With armor, Dexterity and magic, but without Evade and Iron Skin.
    default: 10
    min: -20
    max: 20
    whose: you
  hit_points: {label: Hit points, called: your hit points, help: When you are unhurt., default: 30, min: 1, max: 1000, whose: you}
  saving_throw:
    label: Your saving throw
    called: your saving throw
    help: The number for paralyzation, poison and death.
    default: 13
    min: 1
    max: 30
    whose: you
  level: {label: Your level, called: your level, default: 6, min: 1, max: 40, whose: you}
  warrior: {label: You are a warrior, called: you are a warrior, type: yes-no, whose: you}
  natural_attacks:
    label: Attacks a round as a monster
    help: From a monster's entry. A character's attacks follow from class, level and rank.
    default: 1
    min: 1
    max: 20
    whose: you
  initiative_modifier: {label: Initiative modifier, called: your usual modifiers, min: -20, max: 20, whose: you}
  weapon_damage:
    label: Your weapon's damage
    called: your weapon's damage
    help: For a sword, claws or the like, without Strength. A martial artist usually has none.
    type: dice
    or_none: yes
    default: none
    whose: you
  missile_damage: {label: Your missile's damage, called: the missile's damage, help: "For a bow, a sling or a thrown weapon.", type: dice, or_none: yes, default: none, whose: you}
  untrained: {label: You know neither martial arts nor wrestling, type: yes-no, whose: you}
  heavy_load: {label: You are encumbered, type: yes-no, whose: you}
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
  limb_count: {label: Your limbs, called: the number of your limbs, help: "Arms, legs, tails and wings.", default: 4, min: 1, max: 20, whose: you, by_hand: no}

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
  foe_ac:
    label: Foe's AC
    called: the foe's AC
    default: 6
    min: -20
    max: 20
    whose: foe
    main: yes
    fill: >-
      foe.guard - (2 if foe.touching == you else 0)
      + (foe.footwork if attack_side == 'rear' and not foe.all_around_sight else 0)
  foe_thac0:
    label: Foe's THAC0
    called: the foe's THAC0
    help: Lowered by any to-hit bonus that the foe has.
    default: 17
    min: -20
    max: 30
    whose: foe
    main: yes
    fill: >-
      (foe.melee_thac0 if kind in ['throw', 'lock'] or 'escape' in tags else foe.attack_thac0)
      - (2 if foe.touching == you else 0 if foe.touching == nobody else -2)
  foe_save:
    label: Foe's saving throw
    called: the foe's saving throw
    help: The number for paralyzation, poison and death.
    default: 13
    min: 1
    max: 30
    whose: foe
    fill: foe.saving_throw
    foe_stat: saving_throw
  foe_size: {label: Foe's size, called: the foe's size, from: sizes, default: medium, whose: foe, fill: foe.size, foe_stat: size}
  foe_limb_count: {label: Foe's limbs in all, called: the number of the foe's limbs, default: 4, min: 1, max: 20, whose: foe, by_hand: no, fill: foe.limb_count, foe_stat: limb_count}
  foe_damage:
    label: Foe's damage
    called: the foe's damage
    help: Its dice and bonuses, without the bonus for being armed. With none, the GM rolls it.
    type: dice
    or_none: yes
    default: none
    whose: foe
    by_hand: no
    fill: foe.melee_damage
  foe_critical_dice:
    label: Foe's extra dice on a critical hit
    type: dice
    or_none: yes
    default_from: foe_damage - pips(foe_damage)
    whose: foe
    by_hand: no
    fill: foe_damage - pips(foe_damage) if foe.armed or count(foe_damage) == 0 else dice(1, sides(foe_damage))
  foe_critical: {label: Foe's critical hits start at, default: 18, min: 2, max: 21, whose: foe, by_hand: no, fill: 18 if foe.armed else foe.rank.critical}
  foe_armed:
    label: The foe is armed and you are not
    called: the foe is armed and you are not
    help: Claws and fangs count as weapons.
    type: yes-no
    whose: foe
    fill: foe.armed and not you.armed
  foe_untrained:
    label: The foe knows neither martial arts nor wrestling
    called: the foe knows neither martial arts nor wrestling
    type: yes-no
    whose: foe
    fill: foe.untrained
    foe_stat: untrained
  foe_lacks_throw: {label: The foe lacks Basic Throw, called: the foe lacks Basic Throw, type: yes-no, default_from: foe_untrained, whose: foe, fill: not foe.knows.basic_throw}
  foe_lacks_lock: {label: The foe lacks Basic Lock, called: the foe lacks Basic Lock, type: yes-no, default_from: foe_untrained, whose: foe, fill: not foe.knows.basic_lock}
  foe_whole_body_lock:
    label: The foe has Whole Body Lock
    called: the foe has Whole Body Lock
    opposite: the foe lacks Whole Body Lock
    type: yes-no
    whose: foe
    fill: foe.whole_body_lock
  foe_all_around_sight: {label: The foe has All Around Sight, type: yes-no, whose: foe, by_hand: no, fill: foe.all_around_sight}
  foe_prone_fighting: {label: The foe uses Prone Fighting, type: yes-no, whose: foe, by_hand: no, fill: foe.prone_fighting and not foe.helpless}

  # The foe's answer to an attack of yours
  foe_blocks: {label: The foe blocks, called: the foe blocks, type: yes-no, by_hand: no}
  foe_block_thac0:
    label: Foe's THAC0 for a block
    help: Lowered by its rank and Strength bonuses.
    default: 17
    min: -20
    max: 40
    whose: foe
    by_hand: no
    fill: foe.block_thac0 - (2 if foe.touching == you else 0 if foe.touching == nobody else -2)
  foe_block_bonus: {label: Foe's skill at blocking, help: The bonus from Basic Parry or the like., min: -20, max: 20, by_hand: no}

  # The moment
  situation:
    label: Other modifiers
    called: any other modifier
    help: "Whatever else the GM allows or imposes, such as −2 in poor light."
    min: -30
    max: 30
  ac_change:
    label: Other changes to your AC
    called: any other change
    help: Lower is better. While you hold a lock, the GM may set from −4 to +4 against other foes.
    min: -30
    max: 30
    by_hand: no
    fill: -you.defense_bonus
  hand:
    label: Two-weapon fighting
    called: the attack
    options: {single: "No", primary: Primary attack, off-hand: Off-hand attack}
    by_hand: no
    # The attack has been paid for by now, and the off hand comes last.
    fill: "'single' if not you.two_weapons else 'off-hand' if you.on_off_hand else 'primary'"
  using_speed: {label: You use Speed this round, called: you use Speed this round, type: yes-no, by_hand: no, fill: you.speeding}
  sticking:
    label: Sticking Touch
    called: your Sticking Touch
    options: {nobody: On nobody, this-foe: On this foe, another-foe: On another foe}
    by_hand: no
    fill: "'nobody' if you.touching == nobody else 'this-foe' if you.touching == foe else 'another-foe'"
  prone: {label: You are prone, called: you are prone, opposite: you are standing, type: yes-no, by_hand: no, fill: you.prone}
  in_pain: {label: You are in agony, called: you are in agony, help: From a Pain Touch., type: yes-no, by_hand: no, fill: you.pain}
  defenseless: {label: You are stunned or helpless, called: you are stunned or helpless, type: yes-no, by_hand: no, fill: you.helpless}
  in_lock: {label: The foe holds you in a lock, called: the foe holds you in a lock, type: yes-no, by_hand: no, fill: you.held_by == foe}
  foe_locked: {label: You hold the foe in a lock, called: you hold the foe in a lock, opposite: the foe is not in your lock, type: yes-no, fill: foe.held_by == you}
  foe_down: {label: The foe is prone or stunned, called: the foe is prone or stunned, type: yes-no, fill: foe.prone or foe.helpless}
  foe_helpless: {label: The foe can't resist, called: the foe can't resist, help: "It is stunned, paralyzed, unconscious or pinned.", type: yes-no, by_hand: no, fill: foe.helpless or foe.lock == 'pinned'}
  foe_in_pain: {label: The foe is in agony, called: the foe is in agony, help: From a Pain Touch., type: yes-no, by_hand: no, fill: foe.pain}
  attack_side:
    label: You attack from
    called: your attack's direction
    help: From the rear, the foe's AC counts neither shield nor Dexterity.
    options: {front: The front, flank: The flank, rear: The rear}
    by_hand: no
  encumbered: {label: You are armed or encumbered, called: you are armed or encumbered, opposite: you are unarmed and unencumbered, type: yes-no, fill: you.armed or you.heavy_load}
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
  foe_unarmed: {label: Your worn weapon meets an unarmed foe, called: the foe is unarmed, type: yes-no, by_hand: no, fill: not foe.armed}
  real_share:
    label: Real damage wanted
    called: the share that you want
    help: Your rank sets the least and the most that you can have.
    from: damage-shares
    default: quarter
    whose: you
  drop: {label: Extra fall in meters, called: the extra fall in meters, help: "From a roof or a bridge, for instance.", min: 0, max: 1000}
  too_heavy:
    label: The foe is too heavy
    called: the foe is too heavy
    help: It weighs at least your maximum press and also at least three times as much as you.
    type: yes-no
  whole_body_move: {label: You make a whole-body move, called: you make a whole-body move, type: yes-no, fill: foe.held_by == you and foe.holder_all_in}
  foe_whole_body_move: {label: The foe makes a whole-body move, called: the foe makes a whole-body move, type: yes-no}
  whole_body_attack: {label: You attack the whole body, called: you attack the foe's whole body, type: yes-no}
  limbs_used:
    label: Limbs you use
    called: the limbs that you use
    default_from: limb_count if whole_body_move else 2
    min: 1
    max: 20
    fill: limb_count if whole_body_move else foe.holder_limbs if foe.held_by == you else min(2, limb_count)
  limbs_attacked:
    label: Limbs you lock
    aliases: [Foe's limbs you lock]
    called: the limbs that you lock
    default_from: foe_limb_count if whole_body_attack else 1
    min: 1
    max: 20
    fill: foe_limb_count if whole_body_attack else foe.limbs_locked if foe.held_by == you else 1
  missile_penalty:
    label: Missile's penalty
    called: the missile's penalty
    help: From 0 for a dagger that you saw thrown to −8 for a dart that you never saw coming.
    min: -8
    max: 0
  throw_for: {label: The throw is, called: the throw, options: {damage: For damage, distance: For distance}, main: yes}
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
  ties: {label: Ties go to, called: ties, options: {attacker: The attacker, defender: The defender}, default: defender, whose: table, by_hand: no}
  criticals:
    label: Critical hits
    called: critical hits
    options: {margin: In range and hits by 5, natural: Any hit in range, "off": None}
    default: margin
    whose: table
    by_hand: no

condition:
  damage_taken:
    label: Damage taken
    help: Real and temporary damage together. A weapon's is all real. The temporary part comes back at 1 point as each round ends, and the rest at 1 for a day's rest.
    min: 0
    shown: "Damage {you.damage_taken} ({you.temporary_damage} temporary)"
  temporary_damage: {label: Temporary damage, help: The part of the damage taken that comes back at 1 a round., min: 0, shown: no}
  hit_points_left:
    label: Hit points
    help: Damage comes off them. At 0 you fall unconscious, and at −10 you are dead.
    be: you.hit_points - you.damage_taken
    shown: "HP {you.hit_points_left}/{you.hit_points}"
    shown_when: yes
  dead: {label: Dead, help: "You have fallen to −10 hit points, whether the damage was real or temporary.", be: you.hit_points_left <= -10, shown: Dead}
  unconscious:
    label: Unconscious
    help: You are at 0 hit points or fewer, and out of the fight. You wake after 2d6 turns of ten minutes, however soon the points come back.
    type: yes-no
    shown_when: you.unconscious and not you.dead
  prone:
    label: Prone
    help: Your melee attacks take −4 and those on you gain +4, or half of that with Prone Fighting. Getting up takes one attack.
    type: yes-no
  armed:
    label: Armed
    help: You wield a weapon, claws or fangs, which gain +4 to hit and damage against the unarmed. Your rank gives you no extra attacks.
    type: yes-no
    default_from: count(you.weapon_damage) > 0
    shown_when: you.armed

  # How a fighter has chosen to spend the round.
  defending:
    label: On full defense
    aliases: [Full defense]
    help: Your AC is better by half your level, and more for a warrior or with Basic Parry. You do nothing else until the round ends.
    type: yes-no
    shown: Full defense
  speeding: {label: Using Speed, help: "You have one more attack this round, and all your attacks take −2.", type: yes-no, shown: Speed −2}
  two_weapons:
    label: Fighting with both hands
    help: You have one more attack this round. That last one takes −4 and the others −2, less the reaction adjustment for a Dexterity of 16 or more.
    type: yes-no
    shown: Both hands
  parrying: {label: Parrying all, help: You can block every melee attack at no further cost until the round ends., type: yes-no}
  parrying_arrows: {label: Parrying all arrows, help: "You can block every blow and missile until the round ends, and do nothing else.", type: yes-no}
  opportunity:
    label: Owed a free attack on
    help: A novice has attacked you bare-handed while you are armed. Make your attack of opportunity at once, or lose it.
    type: fighter

  # A lock is kept by the one who is held, because a holder may have several.
  opening:
    label: Ready to lock
    help: You have just blocked or thrown this foe. Your next attack may be a lock, if you make it this round or the next.
    type: fighter
  held_by:
    label: Held by
    help: You are in a lock, and the holder has +2 to hit you. It ends when you spend an attack and escape, or when the holder lets go or is made helpless.
    type: fighter
  lock:
    label: Lock
    help: With your whole body locked you can only try to escape, once, from the next round on. If you fail you are pinned, and out of the fight until you are released.
    options: {limbs: Limbs only, whole-body: Whole body locked, pinned: Pinned}
  limbs_locked:
    label: Limbs locked
    help: These limbs can't attack or block until the lock ends. A weapon arm is the first to be caught.
    default: 1
    min: 1
    max: 20
    shown: "{you.limbs_locked} limb(s) locked"
    shown_when: you.held_by != nobody and you.lock == 'limbs'
  holder_limbs: {label: Holder's limbs in the lock, default: 2, min: 1, max: 20, shown: no}
  holder_all_in: {label: The holder makes a whole-body move, type: yes-no, shown: no}
  must_wait: {label: Waiting to escape, aliases: [No escape yet], help: "Your whole body was locked this round, so your one try to escape must wait for the next.", type: yes-no, shown: No escape yet}
  straining: {label: Straining to escape, help: You made a whole-body move against a lock. For the rest of the round you can only try to escape., type: yes-no}
  holding: {label: Holding, help: "You have this foe in a lock, and +2 to hit it. The limbs that you use can do nothing else until it escapes or you let go.", type: fighter}
  only_holding: {label: Busy holding, help: "While you hold a lock with a whole-body move, you can do nothing else.", be: you.holding.holder_all_in, shown: Can only hold}
  letting_go: {label: Letting go, help: You end your locks at no cost., type: yes-no, shown: no}

  touching:
    label: Sticking to
    help: Your attacks, blocks and AC are 2 better against this foe, and your attacks and blocks 2 worse against others. It costs one attack in each later round.
    type: fighter
  touch_upkeep: {label: Keeps a Sticking Touch from last round, type: yes-no, shown: no}
  pain: {label: In agony, aliases: [Agony], help: "Your attacks, saves and AC are 2 worse until the Pain Touch wears off.", type: yes-no, shown: Agony −2}
  stunned: {label: Stunned, help: "You lose your next turn and can't block or resist until it has passed. Attacks on you gain +4.", type: yes-no}
  paralyzed: {label: Paralyzed, help: "You can't act, block or resist until the touch wears off. Attacks on you gain +4.", type: yes-no}
  right_arm: {label: Paralyzed in the right arm, aliases: [Right arm paralyzed], help: &rigid-arm "The arm is useless until the touch wears off. With both arms rigid you can't touch, shoot or use a weapon.", type: yes-no, shown: Right arm paralyzed}
  left_arm: {label: Paralyzed in the left arm, aliases: [Left arm paralyzed], help: *rigid-arm, type: yes-no, shown: Left arm paralyzed}
  right_leg: {label: Paralyzed in the right leg, aliases: [Right leg paralyzed], help: &rigid-leg "The leg is useless until the touch wears off, so you can't jump.", type: yes-no, shown: Right leg paralyzed}
  left_leg: {label: Paralyzed in the left leg, aliases: [Left leg paralyzed], help: *rigid-leg, type: yes-no, shown: Left leg paralyzed}
  other_limbs: {label: Limbs paralyzed, help: This many limbs of a body that is not a plain humanoid's are useless until each touch wears off., min: 0, shown: "{you.other_limbs} limb(s) paralyzed"}
  blind: {label: Blind, help: You can't see until the touch wears off. The GM applies the base game's penalties., type: yes-no}
  deaf: {label: Deaf, help: You can't hear until the touch wears off. The GM applies the base game's penalties., type: yes-no}
  no_smell: {label: Unable to smell, help: You smell nothing until the touch wears off., type: yes-no}
  no_taste: {label: Unable to taste, help: You taste nothing until the touch wears off., type: yes-no}
  helpless: {be: you.unconscious or you.stunned or you.paralyzed}
  rigid_limbs: {be: you.other_limbs + (1 if you.right_arm else 0) + (1 if you.left_arm else 0) + (1 if you.right_leg else 0) + (1 if you.left_leg else 0)}
  free_limbs:
    be: >-
      you.limb_count - max(you.rigid_limbs, 0 if you.held_by == nobody else you.limbs_locked)
      - (0 if you.holding == nobody else you.holding.holder_limbs)

  # What a round gives. Attacks are counted over two rounds, so that halves are whole numbers.
  round_number: {label: Round, min: 0, shown: no}
  warrior_level: {from: warrior-attacks, at: you.level}
  attack_rate:
    label: Attacks in two rounds
    help: Your primary attacks, from class, level and rank. An odd one falls in the second round, the fourth and so on.
    be: >-
      max(2 * you.natural_attacks, you.warrior_level.in_two_rounds if you.warrior else 0)
      + (0 if you.armed else you.rank.extra_in_two_rounds)
    shown: "{you.attack_rate / 2 if you.attack_rate / 2 * 2 == you.attack_rate else you.attack_rate} attacks {'a round' if you.attack_rate / 2 * 2 == you.attack_rate else 'in 2 rounds'}"
    shown_when: you.round_number == 0 and you.attack_rate > 2
  primary_attacks:
    be: >-
      (you.attack_rate + (1 if you.round_number / 2 * 2 == you.round_number else 0)) / 2
      + (1 if you.speeding else 0) - (1 if you.touch_upkeep and you.touching != nobody else 0)
  all_attacks: {be: you.primary_attacks + (1 if you.two_weapons else 0)}
  attacks_left:
    label: Attacks left
    help: A strike, touch, throw, lock, escape or block takes one, and so does getting up. One that you don't use on your turn can still block later in the round.
    default_from: you.all_attacks
    min: 0
    per_round: yes
    shown: "{you.attacks_left} attack(s) left"
    shown_when: you.round_number > 0 and not you.helpless
  has_attacked: {be: you.attacks_left < you.all_attacks}
  primary_left: {be: you.attacks_left - (1 if you.two_weapons else 0)}
  on_off_hand: {be: you.two_weapons and you.attacks_left == 0 and not (you.parrying or you.parrying_arrows)}
  flying_kicks_left: {label: Flying Kicks left, default: 1, min: 0, per_round: yes, shown: no}
  back_attacks_left: {label: Back Attacks left, default: 1, min: 0, per_round: yes, shown: no}
  stand_checks_left: {label: Tries at Instant Stand left, default: 1, min: 0, per_round: yes, shown: no}
  opportunities_left: {label: Attacks of opportunity left, default: 1, min: 0, per_round: yes, shown: no}
  can_go_on:
    be: >-
      not (you.defending or you.parrying_arrows or you.only_holding or (you.straining and you.held_by == nobody))
      and (you.attacks_left > 0 or (you.knows.back_attack and you.back_attacks_left > 0)
      or (you.prone and you.knows.instant_stand and you.stand_checks_left > 0))

  # A fighter's numbers as they stand in someone else's roll.
  build: {from: strength-adjustments, at: you.strength}
  exceptional: {from: exceptional-strength, at: you.exceptional_strength}
  reflexes: {from: dexterity-adjustments, at: you.dexterity}
  is_exceptional: {be: you.strength == 18 and you.exceptional_strength > 0}
  defense_bonus: {be: (you.level / 2 + (1 if you.warrior else 0) + (2 if you.basic_parry else 0)) if you.defending else 0}
  guard:
    be: >-
      you.ac - you.defense_bonus - (0 if you.armed or you.heavy_load else you.evade)
      - (you.iron_skin if you.armor == 'unarmored' else 0)
  armor_class:
    label: Armor Class
    help: The AC that foes roll against, with every skill and condition of yours counted.
    be: you.guard + (2 if you.pain else 0)
    shown: "AC {you.armor_class}"
    shown_when: yes
  footwork: {be: "max(0, min(-you.reflexes.ac, 10 - you.ac))"}
  primary_penalty: {be: "max(0, 2 - you.reflexes.reaction) if you.two_weapons else 0"}
  hindrance: {be: you.primary_penalty + (2 if you.speeding else 0) + (0 if not you.prone else 2 if you.prone_fighting else 4)}
  melee_thac0: {be: you.thac0 + you.hindrance - you.rank.to_hit - (you.exceptional.to_hit if you.is_exceptional else you.build.to_hit)}
  attack_thac0: {be: you.melee_thac0 + (you.rank.to_hit if you.armed else 0)}
  block_thac0: {be: "you.melee_thac0 + (max(0, 4 - you.reflexes.reaction) - you.primary_penalty if you.on_off_hand else 0)"}
  missile_thac0: {be: you.thac0 - you.reflexes.reaction}
  shot_damage: {be: you.missile_damage if count(you.missile_damage) > 0 else you.weapon_damage}
  melee_damage:
    be: >-
      (you.weapon_damage if you.armed else you.rank.dice + you.rank.damage + you.atemi)
      + (you.exceptional.damage if you.is_exceptional else you.build.damage)
  real_percent: {be: "100 if you.armed else max(you.rank.least_real, min(you.real_share.percent, you.rank.most_real))"}

fight:
  out: you.helpless or you.lock == 'pinned' or you.hit_points_left <= 0
  defeated: you.unconscious or you.lock == 'pinned' or you.hit_points_left <= 0
  dead: you.dead
  harm: damage_taken
  round_number: round_number
  order:
    roll: initiative
    value: initiative
    first: lowest
    spent: 1 if you.has_attacked and not you.can_go_on else 0
  goes_on: you.can_go_on
  counter: opportunity
  role: >-
    'reaction' if kind == 'parry' else 'tool' if kind == 'defense'
    else 'free' if kind == 'movement' and stats.uses != '1 attack' else 'action'
  costs:
    - id: attack
      spend: attacks_left
      unit: attack(s)
      when: role == 'action' or (role == 'reaction' and stats.uses != 'Nothing')
      amount: >-
        max(1, you.attacks_left) if stats.uses in ['The whole round', '1 full round']
        else 3 if stats.uses in ['3 attacks', '3 primary attacks']
        else 2 if stats.uses in ['2 attacks', '2 primary attacks'] else 1
    - {id: opportunity, spend: opportunities_left, unit: attack(s) of opportunity, when: role == 'counter'}
  forbids:
    - {id: defending, when: you.defending and role != 'free', reason: "You are on full defense, and do nothing else this round."}
    - {id: parrying-arrows, when: you.parrying_arrows and role != 'free', reason: Parry All Arrows takes your whole round.}
    - {id: only-holding, when: you.only_holding and role != 'free', reason: Your whole-body move leaves you nothing to do but hold on or let go.}
    - id: whole-body-locked
      when: you.lock != 'limbs' and role != 'free' and 'escape' not in tags
      reason: "Your whole body is locked, so you can only try to escape."
    - id: straining
      when: you.straining and role != 'free' and 'escape' not in tags
      reason: "After a whole-body move, you can only try to escape for the rest of the round."
    - id: no-free-limb
      when: you.free_limbs <= 0 and role != 'free' and 'escape' not in tags and not (kind == 'lock' and foe.held_by == you)
      reason: You have no limb free.
    - {id: no-hand, when: you.right_arm and you.left_arm and (kind == 'touch' or 'weapon' in tags), reason: Both your arms are paralyzed.}
    - {id: weapon-arm, when: you.held_by != nobody and 'weapon' in tags, reason: Your weapon arm is locked.}
    - id: no-opening
      when: kind == 'lock' and you.round_number > 0 and you.opening != foe and not (you.whole_body_lock and foe.held_by == you)
      reason: A lock must directly follow your block or throw for damage against that foe.
    - {id: locked-already, when: kind == 'lock' and foe.held_by == you and foe.lock != 'limbs', reason: You have that foe's whole body locked already.}
    - {id: primary-attacks, when: stats.uses == '2 primary attacks' and you.primary_left < 2, reason: You need two primary attacks left this round.}
    - {id: whole-round, when: "stats.uses in ['The whole round', '1 full round'] and you.has_attacked", reason: "It takes the whole round, and you have spent an attack."}
    - {id: with-the-weapon, when: role == 'counter' and you.armed and ('weapon' not in tags or 'missile' in tags), reason: An attack of opportunity is a blow with your weapon.}
  attack:
    missile: "'missile' in tags"
    needs_no_roll: "'sticking' in tags and foe.held_by == you"
  # A parry with no `reaction` of its own is a block with its To hit, against missiles if it has their tag.
  reaction:
    when: >-
      not attack.needs_no_roll and (kind != 'parry' or
      ('move/missile-parry' in tags if attack.missile else 'move/block' in tags or 'move/missile-parry' not in tags))
    sets: {foe_blocks: yes, foe_block_bonus: stats.to_hit}
    effects: [{effect: you.opening, to: nobody}]
    usual: no
  turn_start:
    - {id: helpless-lose-their-attacks, effect: you.attacks_left, to: 0, when: you.stunned or you.paralyzed}
  round_end:
    - {effect: you.damage_taken, add: -1, when: you.temporary_damage > 0}
    - {effect: you.temporary_damage, add: -1}
    - {id: touch-upkeep, effect: you.touch_upkeep, to: yes, rounds: 1, when: you.touching != nobody}
  consequences:
    - {effect: you.unconscious, to: yes, when: you.hit_points_left <= 0}
    - {effect: you.prone, to: yes, when: you.unconscious}
    - {effect: you.temporary_damage, to: 0, when: you.dead}
    - {effect: you.temporary_damage, to: you.damage_taken, when: you.temporary_damage > you.damage_taken}
    - {effect: you.touching, to: nobody, when: you.helpless}
    - {effect: you.held_by, to: nobody, when: you.held_by.helpless}
    # Basic Lock allows one lock at a time.
    - effect: you.held_by
      to: nobody
      when: you.held_by.holding != nobody and you.held_by.holding != you and not you.held_by.whole_body_lock
    - {effect: you.holding, to: nobody, when: you.holding != nobody and you.holding.held_by != you}
    - {effect: you.lock, to: limbs, when: you.held_by == nobody}
    - {effect: you.limbs_locked, to: 1, when: you.held_by == nobody}
    - {effect: you.holder_limbs, to: 2, when: you.held_by == nobody}
    - {effect: you.holder_all_in, to: no, when: you.held_by == nobody}
    - {effect: you.must_wait, to: no, when: you.held_by == nobody}
    - {id: holder-lets-go, effect: you.held_by, to: nobody, when: you.held_by.letting_go}
    - {id: has-let-go, effect: you.letting_go, to: no, when: you.letting_go}
    - {id: each-fall-has-its-check, effect: you.stand_checks_left, to: 1, when: you.prone}
    - {id: opening-lost, effect: you.opening, to: nobody, when: you.helpless}
    - {id: opportunity-lost, effect: you.opportunity, to: nobody, when: you.opportunity != nobody and (you.helpless or you.held_by != nobody)}
  actions:
    get-up:
      label: Get up
      role: action
      when: you.prone and not you.helpless and you.lock == 'limbs'
      effects: [{effect: you.prone, to: no}, {effect: you.opening, to: nobody}]
    defend:
      label: Full defense
      role: action
      when: not you.defending and not you.helpless
      exempt: [attack]
      costs: [{spend: attacks_left, unit: attack(s), amount: "max(1, you.attacks_left)"}]
      forbids: [{when: you.has_attacked, reason: "It takes the whole round, and you have spent an attack."}]
      effects: [{effect: you.defending, to: yes, rounds: 1}]
    use-speed:
      label: Use Speed
      when: you.knows.speed and not you.speeding and not you.helpless
      forbids: &before-any-attack [{when: you.has_attacked or you.back_attacks_left == 0, reason: Choose this before your first attack or block of the round.}]
      effects: [{effect: you.speeding, to: yes, rounds: 1}]
    both-hands:
      label: Add an off-hand attack
      when: not (you.two_weapons or you.untrained or you.armed or you.helpless)
      forbids: *before-any-attack
      effects: [{effect: you.two_weapons, to: yes, rounds: 1}]
    let-go: {label: Let go, when: you.holding != nobody, effects: [{effect: you.letting_go, to: yes}]}
    released: {label: Released by the holder, role: tool, when: you.held_by != nobody, effects: [{effect: you.held_by, to: nobody}]}
    stop-sticking: {label: End Sticking Touch, when: you.touching != nobody, effects: [{effect: you.touching, to: nobody}]}
    short-rest:
      label: Rest for two hours
      rest: yes
      when: not you.dead
      effects:
        - &temporary-damage-heals {effect: you.damage_taken, add: -you.temporary_damage}
        - &none-is-left {effect: you.temporary_damage, to: 0}
        - &wakes {effect: you.unconscious, to: no, when: you.hit_points_left > 0}
        - &rises {effect: you.prone, to: you.unconscious}
        - &is-free {effect: you.held_by, to: nobody}
        - &lets-go {effect: you.touching, to: nobody}
    day-of-rest:
      label: A day's rest
      rest: yes
      when: not you.dead
      effects: [*temporary-damage-heals, *none-is-left, {effect: you.damage_taken, add: -1}, *wakes, *rises, *is-free, *lets-go]
    day-in-bed:
      label: A day in bed
      rest: yes
      when: not you.dead
      effects: [*temporary-damage-heals, *none-is-left, {effect: you.damage_taken, add: -3}, *wakes, *rises, *is-free, *lets-go]

outcomes:
  impossible: {label: It can't be done, short: Impossible, success: no}
  miss: {label: Miss, success: no, text: The attack is spent.}
  foe-blocks: {label: The foe blocks it, short: Blocked, success: no, text: The attack is spent.}
  saved: {label: "You touch, but the foe saves", short: Saved, success: no, text: "The touch has no effect, and the attack is spent."}
  resisted: {label: The foe resists, short: Resisted, success: no, text: "Nothing happens, and the attack is spent."}
  failed: {label: The check fails, short: Fails, success: no}
  struck: {label: The foe hits you, short: You are hit, success: no}
  hit: {label: Hit, success: yes}
  knockdown: {label: "Hit: the foe is knocked down", short: Knockdown, success: yes, text: "The foe falls [[prone]].", effects: &falls [{effect: foe.prone, to: yes}]}
  critical: {label: Critical hit, short: Critical, success: yes, text: "The [[critical-hit]] adds extra dice to the damage."}
  critical-knockdown:
    label: "Critical hit: the foe is knocked down"
    short: Critical and knockdown
    success: yes
    text: The [[critical-hit]] adds extra dice to the damage, and the foe falls [[prone]].
    effects: *falls
  thrown: {label: "Thrown, but the foe lands on its feet", short: Lands standing, success: yes}
  thrown-down: {label: Thrown and knocked down, short: Thrown down, success: yes, text: "The foe is [[prone]].", effects: *falls}
  locked:
    label: The foe is locked
    short: Locked
    success: yes
    text: The foe's locked limbs can't attack, and yours are busy. The foe can spend attacks to [[break-lock|break the lock]].
  whole-body-locked:
    label: The foe's whole body is locked
    short: Whole body locked
    success: yes
    text: The foe has one try to [[break-lock|break the lock]], next round at the earliest. If that fails, the foe is [[pinned]].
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
    same numbers, so describe the blow as you like. Rank adds up to {+@ranks.grand-mastery.to_hit}, and skills buy extra
    attacks, automatic critical hits and nerve touches.
  defense: >-
    Armor Class protects you without a roll, and [[evade]] and [[iron-skin]] improve it. You can also spend an
    attack on a [[term:block]]: both sides roll, and the lower successful die wins. Masters block missiles, or
    every blow in the round.
  grappling: >-
    Throws and locks are [[opposed-roll|opposed rolls]] at a penalty. A lock must follow a block or a throw and is
    counted limb by limb: {@lock-modifiers.limbs_used.add} for each that you use, {@lock-modifiers.limbs_attacked.add}
    for each that you trap. [[whole-body-lock]] can end with the foe [[pinned]].
  damage: >-
    A blow does {@ranks.proficiency.dice} plus Strength, rank and [[atemi]], taken from hit points. Of that,
    {@ranks.proficiency.least_real}% is [[real-damage]] and the rest soon wears off. Higher ranks choose the share, and
    a grand master rolls {@ranks.grand-mastery.dice}.

quick_reference: |
  **Attacks.** One a round, plus those for rank. A warrior starts from {@warrior-attacks.to-12.in_two_rounds} in two rounds at 7th
  level, and {@warrior-attacks.from-13.in_two_rounds} at 13th. An odd one falls in the second round. An [[off-hand-attack]] adds one at {-@attack-modifiers.off-hand-attack.add.2}, with
  {-@attack-modifiers.primary-attack-in-two-weapon-fighting.add.2} on the rest.

  **Strike.** Roll 1d20 + rank + Strength and reach your [[thac0]] minus the foe's AC. A natural 20 hits and a
  natural 1 misses. Damage is {@ranks.proficiency.dice} + rank + Strength + [[atemi]], at least 1. Of that,
  {@ranks.proficiency.least_real}% is real, rounded down.

  **Critical hit.** It adds the damage die again. {'Only a [[death-blow]] is one.' if criticals == 'off' else
  'It takes a hit with a natural {@ranks.proficiency.critical} or more ({@ranks.high-mastery.critical} from High Mastery).'}
  {'The attack must hit by {@strike.is-critical.be.1} or more.' if criticals == 'margin' else ''}

  **Knockdown.** On a hit, roll {@strike.knockdown_die.be.2}. At {@sizes.tiny.knockdown} (Tiny),
  {@sizes.small.knockdown} (Small), {@sizes.medium.knockdown} (Medium), {@sizes.large.knockdown} (Large) or
  {@sizes.huge.knockdown} (Huge) the foe saves against death or falls [[prone]].

  **Opposed roll.** Both sides roll to hit. A hit beats a miss. Of two hits, the lower natural die wins. A tie goes to
  {ties}.

  **Block.** Spend an attack on an opposed roll: you against AC {@block-roll.block.against.1}, the foe against your AC.
  [[basic-parry]] gives {+@basic-parry.stats.to_hit}. Bare hands against a melee weapon take
  {@block-roll.bare-hands-against-a-weapon.add}, and the armed foe has {@foe-attack-roll.armed-against-unarmed.add} to
  hit and {@take-hit.armed-blow.add} damage.

  **Throw.** An opposed roll against AC {contest_ac} at {@throw-modifiers.any-throw.add}, with
  {@throw-modifiers.the-foe-knows-neither-martial-arts-nor-wrestling.add} if the foe is untrained and
  {@throw-modifiers.the-foe-lacks-basic-throw.add} if it lacks [[basic-throw]]. Damage is
  {@throw-damage.a-small-or-larger-thrower.add.1}.

  **Lock.** After a block or a throw for damage, an opposed roll against AC {contest_ac} at
  {@lock-modifiers.any-lock.add}, with {@lock-modifiers.limbs_used.add} for each limb used and
  {@lock-modifiers.limbs_attacked.add} for each limb locked. Add {@lock-modifiers.against-an-escape.add} against an
  escape. See the [[lock-modifiers]].

  **Hit points.** Temporary damage heals 1 a round. At 0 you are unconscious, and at −10 you are dead.

  **Armor.** Throws and locks take {@armor-penalties.medium.penalty} in armor heavier than studded leather, and
  {@armor-penalties.plate.penalty} in plate.

  **Nerve touch.** Hit at {@pain-touch.stats.to_hit} for [[pain-touch]], {@paralyzing-touch.stats.to_hit} for
  [[paralyzing-touch]], {@stunning-touch.stats.to_hit} for [[stunning-touch]] or {@disabling-touch.stats.to_hit} for
  [[disabling-touch]]. The foe then saves against paralyzation.

  ![[ranks]]
