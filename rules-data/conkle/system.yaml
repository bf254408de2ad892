name: Conkle's D6 Martial Arts
short_name: Conkle
position: 4
accent: "#0b6e4f"
die: 6
dice_options: {wild: wild_die}
summary: >-
  Kung fu film and arcade fighting for the D6 rules. Every maneuver trades speed against power, and the
  faster fighter may cut in on the slower.
fan_work: yes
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
  willpower: {label: Willpower, type: number, default: 0, better: less, help: The points that each use costs.}

columns: [xp, initiative, attack, damage, move, willpower]
odds_columns:
  - {label: Succeeds}
  - {label: Wounds, outcomes: [wounded, wounded-twice, incapacitated, mortally-wounded, killed]}
learning: {cost: stats.xp, unit: XP}
inputs:
  strength: {label: Strength, called: your Strength, type: dice, default: 4D, whose: you, main: yes}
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
  base_move:
    label: Move
    called: your Move
    help: In meters. A human has 10.
    default: 10
    min: 0
    whose: you
    fill: you.base_move - (2 if you.slowed else 0)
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
  carried_weapon:
    label: Weapon's damage
    help: All the damage dice of a weapon in your hand, such as 4D+1. You use it in a Quick Strike, a Heavy Strike or a block.
    type: dice
    or_none: yes
    default: none
    whose: you
  character_points: {label: Character Points, help: Those that you may spend on rolls., min: 0, max: 999, whose: you, by_hand: no}
  force_points: {label: Force Points, min: 0, max: 99, whose: you, by_hand: no}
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
  knows_grappling_defense:
    label: You know Grappling Defense
    called: you know Grappling Defense
    type: yes-no
    whose: you
    known: grappling-defense
    by_hand: no
  knows_disengage:
    label: You know Disengage
    called: you know Disengage
    type: yes-no
    whose: you
    known: disengage
    by_hand: no
  knows_maka_wara:
    label: You know Maka Wara
    called: you know Maka Wara
    type: yes-no
    whose: you
    known: maka-wara
    by_hand: no

  foe_parry:
    label: Foe's block
    called: the foe's block
    help: The dice that the foe defends with, the total that they rolled, or none. Leave out any bonus for a weapon.
    type: dice
    or_none: yes
    or_total: yes
    default: 3D
    whose: foe
    main: yes
    foe_stat: brawling_parry
    # With no answer, an attack meets only a defense that already stands.
    fill: >-
      foe.defense_at_range if 'ranged' in tags
      else foe.block_of_weapons if 'move/punch' in tags and you.armed
      else foe.block_of_punches if kind == 'punch' or 'move/punch' in tags
      else foe.block_of_kicks if kind == 'kick' or 'move/kick' in tags
      else foe.block_of_grabs if kind == 'grab' or 'sustained-hold' in tags
      else foe.block_of_others
  foe_attack:
    label: Foe's attack
    called: the foe's attack
    help: The dice that the foe attacks with, or their final total, with any bonus in it.
    type: dice
    or_total: yes
    default: 3D
    whose: foe
    main: yes
    foe_stat: brawl
    fill: foe.brawl * foe.multiplier - 1D * foe.penalty - (1D if foe.limb == 'dislocated' else 0)
  foe_strength:
    label: Foe's Strength
    called: the foe's Strength
    type: dice
    default: 3D
    whose: foe
    main: yes
    foe_stat: strength
    fill: foe.strength * foe.multiplier
  foe_strength_dice:
    label: Foe's whole dice of Strength
    called: the foe's whole dice of Strength
    help: For stuns, distances and Maka Wara, which a Force Point does not change.
    default_from: count(foe_strength)
    min: 0
    by_hand: no
    fill: count(foe.strength)
  foe_armor:
    label: Foe's armor
    called: the foe's armor
    help: What it adds against physical damage, such as 1D or 2.
    type: dice
    or_none: yes
    or_total: yes
    default: none
    whose: foe
    foe_stat: armor
    fill: foe.armor
  foe_damage:
    label: Foe's damage
    called: the foe's damage
    help: The damage dice of the foe's weapon, or their Strength with their maneuver's Damage, or the total that they rolled.
    type: dice
    or_total: yes
    default: 4D
    whose: foe
    fill: foe.carried_weapon if foe.armed else foe.strength * foe.multiplier
  foe_breakfall:
    label: Foe's Dexterity, if they know Breakfall
    called: the foe's Dexterity
    help: It replaces their Strength against a maneuver that knocks them down.
    type: dice
    or_none: yes
    default: none
    whose: foe
    by_hand: no
    fill: foe.dexterity * foe.multiplier if foe.knows.breakfall else none
  foe_maka_wara:
    label: Foe's Brawling Parry, if they know Maka Wara
    called: the foe's Brawling Parry
    help: If it has more dice than your Strength, hitting them hurts you.
    type: dice
    or_none: yes
    default: none
    whose: foe
    by_hand: no
    fill: foe.brawling_parry if foe.knows.maka_wara else none
  foe_grappling_defense:
    label: The foe uses Grappling Defense
    called: the foe uses Grappling Defense
    type: yes-no
    whose: foe
    by_hand: no
    fill: foe.knows.grappling_defense
  foe_disengage:
    label: The foe uses Disengage
    called: the foe uses Disengage
    type: yes-no
    whose: foe
    by_hand: no
    fill: foe.knows.disengage
  foe_dice_lost:
    label: Dice that the foe loses in a Strength contest
    called: the dice that the foe loses
    help: For wounds, stuns and several actions. They do not come off resistance. The unconscious lose them all.
    min: 0
    max: 40
    by_hand: no
    fill: count(foe.strength) * foe.multiplier if foe.helpless else foe.penalty
  foe_catch:
    label: Foe's Dexterity, if they use Missile Deflection
    called: the foe's Dexterity
    type: dice
    or_none: yes
    default: none
    by_hand: no
    fill: foe.dexterity * foe.multiplier - 1D * foe.penalty if foe.catching and not (foe.helpless or foe.pinned) else none
  your_missile: {label: Your missile, called: your missile, from: missiles, by_hand: no}
  foe_armed: {label: The foe blocks with a weapon, called: the foe blocks with a weapon, type: yes-no, by_hand: no, fill: foe.armed}
  foe_weapon_block:
    label: The foe uses Weapon Block
    called: the foe uses Weapon Block
    type: yes-no
    by_hand: no
    fill: foe.guard == 'weapons'
  foe_wound: {label: Foe's wounds so far, called: the foe's wounds so far, from: stacking-wounds, by_hand: no, fill: foe.wound}
  foe_stun_tally: {label: Foe's stuns so far, called: the foe's stuns so far, min: 0, by_hand: no, fill: foe.stuns}

  actions:
    {label: Actions this turn, called: your actions this turn, default: 1, min: 1, max: 20, by_hand: no, fill: you.actions}
  difficulty:
    label: Difficulty
    called: the difficulty
    help: The total to reach when the foe does not block.
    default_from: base_difficulty
    min: 0
  foe_posture:
    label: The foe is
    called: the foe
    help: A foe in a Joint Lock counts as crouching.
    options: &postures {standing: Standing, crouching: Crouching, aerial: Aerial, ground-fighting: Using Ground Fighting}
    # An interrupt may come before or after the foe moves, so a blow that is meant for the air waits for the leap.
    fill: >-
      'crouching' if foe.locked
      else 'aerial' if 'downs-aerial' in tags and foe.about_to_leap and you.initiative > foe.initiative
      else foe.posture
  foe_initiative:
    label: Foe's initiative
    called: the foe's initiative
    help: Their Dexterity with the modifier of the maneuver that they have declared. Enter none if that leaves no dice.
    type: dice
    or_none: yes
    default: 3D
    fill: foe.initiative
  incoming:
    label: The attack is
    called: the attack
    options: {punch: A punch, kick: A kick, other: Another unarmed attack, weapon: A weapon}
    fill: "'weapon' if foe.armed else 'punch'"
  holding:
    label: You already hold the foe
    called: this is a later turn of the hold
    opposite: this is the first turn of the hold
    type: yes-no
    fill: foe.held_by == you
  foe_has_struggled:
    label: The foe has no attempt left to break free
    called: the foe has no attempt left to break free
    help: They have failed already this turn, or are unconscious.
    type: yes-no
    by_hand: no
    fill: foe.struggled or foe.helpless
  choke_turn:
    label: Turn of the choke
    called: the turn of the choke
    help: The grab is turn 1.
    default: 1
    min: 1
    fill: foe.choke_turn + 1 if foe.held_by == you else 1
  holder_pins: {label: The hold is a Pin or Improved Pin, called: the hold is a pin, type: yes-no, fill: you.pinned}
  in_joint_lock: {label: You are in a Joint Lock, called: you are in a Joint Lock, type: yes-no, by_hand: no, fill: you.locked}
  your_limbs:
    label: Your limbs
    called: your limbs
    options: {sound: Sound, dislocated: One is dislocated, just-reset: One was reset last turn, reset: One was reset earlier}
    by_hand: no
    fill: you.limb
  footing:
    label: Your footing
    called: your footing
    options: {standing: On your feet, rising: Just up from a knockdown, ground: On the ground}
    by_hand: no
    fill: you.acting_from
  forgoes_ground_fighting:
    label: You go without Ground Fighting
    called: you go without Ground Fighting
    help: On the ground, this saves its Willpower.
    type: yes-no
    by_hand: no
  jumping: {label: Combined with Jump, called: you combine it with Jump, type: yes-no, by_hand: no}
  aborting: {label: You abort to this maneuver, called: you abort to it, type: yes-no, by_hand: no}
  answering:
    label: You have paid, and the foe's attack is settled
    called: you have paid for the defense
    help: Only your own part of the exchange is left to roll.
    type: yes-no
    by_hand: no
  wielding:
    label: You use your weapon
    called: you use your weapon
    type: yes-no
    by_hand: no
    fill: you.armed
  blocked_last_turn:
    {label: You used Block last turn, called: you used Block last turn, type: yes-no, by_hand: no, fill: you.blocked}
  dice_lost:
    label: Dice lost to wounds and stuns
    called: the dice lost to wounds
    min: 0
    max: 20
    by_hand: no
    fill: you.dice_lost
  your_wound: {label: Your wounds so far, called: your wounds so far, from: stacking-wounds, by_hand: no, fill: you.wound}
  your_stun_tally: {label: Your stuns so far, called: your stuns so far, min: 0, by_hand: no, fill: you.stuns}
  willpower_left:
    {label: Willpower left, called: the Willpower you have left, default_from: willpower, min: 0, fill: you.willpower_left}
  character_points_left:
    label: Character Points left
    called: the Character Points you have left
    default_from: character_points
    min: 0
    by_hand: no
    fill: you.character_points_left
  foe_character_points_left:
    label: Foe's Character Points left
    called: the Character Points that the foe has left
    help: They may spend them on a block, a dodge or resistance.
    min: 0
    by_hand: no
    fill: 0 if foe.force or foe.helpless else foe.character_points_left
  using_force_point:
    label: You spend a Force Point this turn
    called: you spend a Force Point this turn
    type: yes-no
    by_hand: no
    fill: you.force
  wild_die:
    label: Wild die
    called: the wild die
    options: {add: "A 1 is added, and may bring a complication", cancel: A 1 cancels the highest die, "off": No wild die}
    default: add
    whose: table
    by_hand: no
  ties:
    label: Ties go to
    called: ties
    help: In a hold, the holder is the attacker.
    options: {attacker: The attacker, defender: The defender}
    whose: table
    by_hand: no
  base_difficulty: {label: Base difficulty, called: the base difficulty, default: 5, min: 0, whose: table, by_hand: no}

condition:
  wound:
    label: Wound
    help: >-
      Wounded, you roll −1D, and wounded twice −2D, except for damage and resistance. Anything worse puts you out of the
      fight. It lasts until you are healed.
    from: stacking-wounds
    shown: "{you.wound}{' −1D' if you.wound == 'wounded' else ' −2D' if you.wound == 'wounded-twice' else ''}"
  out_cold: {label: Out cold, help: You are down and out of the fight. You come round after 2D minutes., type: yes-no}
  broken_neck: {label: Broken neck, help: "You are paralyzed or dead, as the GM decides.", type: yes-no}
  reeling:
    label: Reeling
    aliases: [Loses actions]
    shown: Loses actions
    help: After a wound you can neither act nor start a defense until the turn ends. A block that you have rolled still stands.
    type: yes-no
  stunned:
    label: Stunned
    help: Each stun takes 1D off your rolls, except damage and resistance, for this turn and the next.
    min: 0
    shown: "stunned -{you.stunned}D"
  stuns:
    label: Stun tally
    help: As many stuns as you have Strength dice knock you out. A minute's rest clears the tally.
    min: 0
    shown: "{you.stuns} stun(s)"
  footing:
    label: Footing
    help: >-
      After a wound or a knockdown you are on the ground, with −3D initiative and damage, and cannot leap, sprint or evade.
      Unless you stay down, you get up as you act next turn, at −2D initiative only.
    options: {standing: Standing, rising: Just up, ground: On the ground}
  just_fell: {label: Fell this round, type: yes-no, shown: no}
  mid_blow: {label: Attacked at the moment of their own blow, type: yes-no, shown: no}
  getting_up: {label: Gets up this round, type: yes-no, shown: no}
  stays_down: {label: Staying down, help: You fight from the ground until you choose to get up., type: yes-no}
  posture:
    label: Posture
    help: Crouching attacks miss you in the air, and aerial attacks miss you when you are low. It lasts until the turn ends.
    options: *postures
  on_hands: {label: In a handstand, help: Your only attack is Handstand Kick until you come down., type: yes-no}
  held_by:
    label: Held by
    help: >-
      You can strike and block, but not leap, sprint, dodge or evade. Win the turn's one contest of Strength to break free.
    type: fighter
  pinned: {label: Pinned, help: "Until you break the hold you can do nothing else, not even block.", type: yes-no}
  locked:
    label: In a Joint Lock
    help: Until you break the hold you count as crouching, and each blow costs you 1 Willpower.
    type: yes-no
  choke_turn:
    label: Turns choked
    help: Each turn until you break the hold, roll 2D. You pass out if it is below this count.
    min: 0
    shown: "choked {you.choke_turn} turn(s)"
  struggled: {label: Failed to break free, type: yes-no, shown: no}
  moved_off: {label: Left their place this round, help: Whoever they held is free., type: yes-no, shown: no}
  limb:
    label: Limb
    help: >-
      With a limb dislocated you attack at −1D. Resetting it costs 1 Willpower, −3D initiative next turn, and −2D damage for
      the rest of the fight.
    options: {sound: Sound, dislocated: Dislocated, just-reset: Limb just reset, reset: Limb reset}
  broken_limbs: {label: Broken limbs, help: You cannot use a broken limb until it is healed., min: 0, shown: "{you.broken_limbs} broken limb(s)"}
  blind: {label: Blind, help: "For one turn, the GM decides what you can attempt and at what penalty.", type: yes-no}
  slowed: {label: Slowed, help: Your Move is 2 m less for one turn., type: yes-no, shown: Move −2 m}
  disarmed: {label: Disarmed, help: You fight bare-handed until you pick your weapon up., type: yes-no}
  guard:
    label: Blocking
    options: {nothing: Nothing, everything: Everything, punches: Punches, kicks: Kicks, grabs: Grabs, weapons: Weapons}
    shown: no
  guard_total:
    label: Block total
    help: Until the turn ends, close attacks of the kind that you blocked must reach this total. It costs you nothing more.
    min: 0
    shown: >-
      {'block' if you.guard <= 'everything' else 'blocks punches' if you.guard == 'punches'
      else 'blocks kicks' if you.guard == 'kicks' else 'blocks grabs' if you.guard == 'grabs'
      else 'blocks weapons'} {you.guard_total}
  weak_guard_total:
    label: Block total against other attacks
    help: Until the turn ends, attacks that your Punch Defense or Kick Defense is weak against must reach this total.
    min: 0
    shown: "blocks other attacks {you.weak_guard_total}"
  dodge_total:
    label: Dodge total
    help: Until the turn ends, ranged attacks must reach this total.
    min: 0
    shown: "dodge {you.dodge_total}"
  catching: {label: Catching missiles, help: "Until the turn ends, you may try to catch each missile at no further cost.", type: yes-no}
  blocked:
    label: Quicker after a block
    aliases: [Initiative +2D]
    help: A Block gives you +2D initiative for the whole of the next turn.
    type: yes-no
    shown: Initiative +2D
  actions:
    label: Actions this turn
    help: Each action after the first takes 1D off your initiative and skill rolls, but not damage, for the whole turn.
    default: 1
    min: 1
    max: 20
    shown: "{you.actions} actions -{you.actions - 1}D"
  actions_left:
    label: Actions left
    help: Declare as many as you like for the turn, which is one round. An attack, a Sprint or a defense takes one, so with none left you cannot start a defense.
    default_from: you.actions
    min: 0
    per_round: yes
    shown: no
  declared_defenses_made: {label: Declared defenses made, min: 0, per_round: yes, shown: no}
  leaping: {label: Has an aerial maneuver to make in this pass, type: yes-no, shown: no}
  round_number: {label: Round, min: 0, shown: no}
  turns_dying: {label: Turns spent dying, min: 0, shown: no}
  held_on: {label: Survives, type: yes-no, shown: no}
  stable: {label: Stable, help: First aid has stopped your survival rolls., type: yes-no}
  willpower_left:
    label: Willpower left
    help: It pays for aborts and for some maneuvers. One point comes back every 15 minutes.
    default_from: you.willpower
    min: 0
    shown: "WP {you.willpower_left}"
  character_points_left:
    label: Character Points left
    help: After a roll, each one that you spend adds a die. They do not come back.
    default_from: you.character_points
    min: 0
    account: learning
    shown: CP {you.character_points_left}
  spent_points: {label: Spent Character Points this turn, type: yes-no, shown: no}
  force_points_left:
    label: Force Points left
    help: Spend one before you roll, to double your skills and attributes for the turn.
    default_from: you.force_points
    min: 0
    shown: "FP {you.force_points_left}"
  force: {label: Dice doubled, help: A Force Point doubles your skills and attributes until the turn ends., type: yes-no}

  helpless: {be: you.wound >= 'incapacitated' or you.out_cold or you.broken_neck}
  dying: {be: you.wound == 'mortally-wounded' and not you.stable}
  armed: {be: you.carried_weapon != none and not you.disarmed}
  dice_lost: {be: "you.stunned + (2 if you.wound >= 'wounded-twice' else 1 if you.wound == 'wounded' else 0)"}
  penalty: {be: you.dice_lost + you.actions - 1}
  multiplier: {be: 2 if you.force else 1}
  rises: {be: you.footing == 'ground' and you.getting_up and not (you.stays_down or you.pinned or you.helpless)}
  acting_from: {be: "'rising' if you.rises else 'standing' if you.mid_blow and you.footing == 'ground' else you.footing"}
  about_to_leap: {be: you.leaping and you.acting_from != 'ground' and you.held_by == nobody and not (you.reeling or you.helpless)}
  # Initiative before any maneuver's modifier, as the procedure `initiative` works it out.
  pace:
    be: >-
      you.dexterity - 1D * (you.actions - 1) + (2D if you.blocked else 0) - (3D if you.limb == 'just-reset' else 0)
      - ((2D if you.knows.ground_fighting and you.willpower_left > 0 else 3D) if you.acting_from == 'ground'
      else 0 if you.acting_from == 'standing' or you.knows.breakfall else 1D if you.knows.kippup else 2D)
  initiative:
    label: Initiative
    help: With the maneuver that has been declared for this pass.
    type: dice
    default_from: you.pace
    shown: no
  # What each kind of attack meets. A block is dice until an attack has rolled it, and that total afterwards.
  parry: {be: you.brawling_parry * you.multiplier - 1D * you.penalty}
  blocks: {be: "'nothing' if you.helpless or you.pinned else you.guard"}
  block_of_others:
    be: >-
      (you.guard_total if you.guard_total > 0 else you.parry) if you.blocks == 'everything'
      else (you.weak_guard_total if you.weak_guard_total > 0 else you.parry - 2D) if you.blocks in ['punches', 'kicks']
      else none
  block_of_punches:
    be: you.block_of_others if you.blocks != 'punches' else you.guard_total if you.guard_total > 0 else you.parry + 4D
  block_of_kicks:
    be: you.block_of_others if you.blocks != 'kicks' else you.guard_total if you.guard_total > 0 else you.parry + 4D
  block_of_grabs:
    be: >-
      you.block_of_others if you.blocks != 'grabs' else you.guard_total if you.guard_total > 0
      else you.brawl * you.multiplier - 1D * you.penalty
  block_of_weapons:
    be: you.block_of_others if you.blocks != 'weapons' else you.guard_total if you.guard_total > 0 else you.parry
  defense_at_range: {be: you.dodge_total if you.dodge_total > 0 and not (you.helpless or you.pinned) else none}

fight:
  out: you.helpless or you.reeling
  defeated: you.helpless
  dead: you.wound == 'killed'
  harm: wound
  round_number: round_number
  rolls_when_out: [survival-roll]
  role: "'reaction' if kind in ['block', 'evasion'] and not (stats.attack.given or stats.damage.given) else 'action'"
  order:
    roll: turn-order
    value: initiative
    first: lowest
    simultaneous: yes
    declared: actions
    declared_value: initiative
    declared_fact: leaping
    interrupts: yes
    # An abort takes the next action. A declared defense has a place of its own, so it takes no other's.
    spent: you.actions if you.actions_left == 0 else you.actions - you.actions_left - you.declared_defenses_made
  costs:
    - {id: abort, spend: willpower_left, when: role == 'reaction' and not declared}
    - {id: defense-willpower, spend: willpower_left, amount: stats.willpower, when: role == 'reaction'}
    - id: willpower
      spend: willpower_left
      amount: stats.willpower
      by_steps: yes
      when: role == 'action' and not ('sustained-hold' in tags and foe.held_by == you)
    - {id: joint-lock, spend: willpower_left, by_steps: yes, when: role == 'action' and stats.damage.given and you.locked}
    - {id: action, spend: actions_left, unit: action(s), when: "role in ['action', 'reaction']"}
  forbids:
    - id: pinned
      when: you.pinned and not ('move/hold-escape' in tags)
      reason: You are pinned, and can only try to break the hold.
    - id: held
      when: >-
        you.held_by != nobody
        and ('aerial' in tags or kind in ['athletic', 'evasion'] or 'kind/athletic' in tags or 'kind/evasion' in tags)
      reason: You cannot leap, sprint, dodge or evade while you are held.
    - id: down
      when: >-
        (you.acting_from if role == 'action' else you.footing) == 'ground'
        and ('aerial' in tags or kind in ['athletic', 'evasion'] or 'kind/athletic' in tags)
        and not ('sustained-hold' in tags and foe.held_by == you)
      reason: You cannot leap, sprint or evade from the ground.
    - id: handstand
      when: you.on_hands and (stats.attack.given or kind == 'punch')
      reason: On your hands, your only attack is Handstand Kick.
  attack:
    ranged: "'ranged' in tags"
    weapon: "'move/punch' in tags and you.armed"
    punch: kind == 'punch' or ('move/punch' in tags and not you.armed)
    kick: kind == 'kick' or 'move/kick' in tags
    grab: kind == 'grab' or 'sustained-hold' in tags
    blockable: not ('ignores-blocks' in tags or 'ranged' in tags)
    high: "('aerial' in tags and not ('hits-crouching' in tags)) or 'misses-crouching' in tags"
    low: "'crouching' in tags"
    leaping: "'aerial' in tags"
    initiative: you.pace + stats.initiative
    # Nobody pays to answer a later turn of a hold, or an attack that cannot touch them as they are.
    threatens: >-
      not ('sustained-hold' in tags and foe.held_by == you)
      and not ('needs-fallen-foe' in tags and foe.stunned == 0 and foe.footing != 'ground')
      and not ('crouching' in tags and foe.posture == 'aerial' and not foe.locked)
      and not ('aerial' in tags and foe.posture == 'ground-fighting')
      and not ((foe.posture == 'crouching' or foe.locked)
      and (('aerial' in tags and not ('hits-crouching' in tags)) or 'misses-crouching' in tags))
  # What all answers share. By this alone, a maneuver of the kind `block` or `evasion` works as Block or Evasion does.
  reaction:
    when: >-
      attack.threatens and (declared or 'abort' in tags)
      and (kind != 'block' or 'move/missile-parry' in tags or attack.blockable)
      and (kind != 'block' or 'move/missile-parry' in tags or 'move/weapon-block' in tags or stats.attack.given
      or you.guard in ['nothing', 'grabs', 'weapons'])
      and (kind != 'evasion' or (stats.attack.given if attack.ranged else you.pace + stats.initiative > attack.initiative))
    usual: no
    effects:
      - {id: as-declared, effect: you.declared_defenses_made, add: 1, when: declared}
      - id: guard
        effect: you.guard
        to: everything
        rounds: 1
        when: &new-block kind == 'block' and not (stats.attack.given or 'move/missile-parry' in tags)
      - {id: fresh-total, effect: you.guard_total, to: 0, when: *new-block}
    sets:
      foe_parry: >-
        you.defense_at_range if attack.ranged else you.block_of_weapons if attack.weapon
        else you.block_of_punches if attack.punch else you.block_of_kicks if attack.kick
        else you.block_of_grabs if attack.grab else you.block_of_others
    first:
      when: kind == 'evasion'
      sets: {foe_initiative: attack.initiative, answering: yes}
      stops: yes
  round_end:
    - {id: dying, effect: you.turns_dying, add: 1, when: you.dying}
    - {id: getting-up, effect: you.getting_up, to: yes, rounds: 1, when: you.footing == 'ground' and not you.helpless}
  consequences:
    - {id: knockout, effect: you.out_cold, to: yes, when: you.stuns >= count(you.strength) and you.stuns > 0}
    - {id: collapse, effect: you.footing, to: ground, when: you.helpless}
    - {id: guard-drops, effect: you.guard, to: nothing, when: you.helpless}
    - {id: guard-total-drops, effect: you.guard_total, to: 0, when: you.helpless}
    - {id: fall, effect: you.just_fell, to: yes, rounds: 1, when: you.footing == 'ground'}
    - {id: posture-ends, effect: you.posture, to: standing, when: you.footing == 'ground'}
    - {id: handstand-ends, effect: you.on_hands, to: no, when: you.footing == 'ground'}
    - {id: holder-falls, effect: you.held_by, to: nobody, when: you.held_by.helpless}
    - {id: holder-leaves, effect: you.held_by, to: nobody, when: you.held_by.moved_off}
    - {id: up-again, effect: you.stays_down, to: no, when: you.footing != 'ground'}
    - {id: risen, effect: you.getting_up, to: no, when: you.footing != 'ground'}
    - {id: pin-ends, effect: you.pinned, to: no, when: you.held_by == nobody}
    - {id: lock-ends, effect: you.locked, to: no, when: you.held_by == nobody}
    - {id: choke-ends, effect: you.choke_turn, to: 0, when: you.held_by == nobody}
    - {id: force-point, effect: you.force_points_left, add: -1, when: you.force}
    - {id: quickness-lost, effect: you.blocked, to: no, when: you.helpless}
  actions:
    get-up:
      label: Get up
      when: you.footing == 'ground' and not you.helpless and not you.pinned
      forbids: [{when: you.round_number > 0 and you.just_fell, reason: "Without Kippup, you cannot get up until next turn."}]
      effects:
        - {id: stand, effect: you.footing, to: standing}
        - {id: rising, effect: you.footing, to: rising, rounds: 2 if you.just_fell else 1}
        - {id: upright, effect: you.posture, to: standing}
    stay-down:
      label: Stay down
      when: you.footing == 'ground' and not (you.stays_down or you.helpless or you.pinned)
      effects: [{effect: you.stays_down, to: yes}]
    released:
      label: The holder lets go
      role: tool
      when: you.held_by != nobody
      effects: [{effect: you.held_by, to: nobody}]
    force-point:
      label: Spend a Force Point
      exempt: [pinned]
      when: you.force_points_left > 0 and not you.force and not you.helpless
      forbids: [{when: you.spent_points, reason: You have spent a Character Point this turn.}]
      effects: [{effect: you.force, to: yes, rounds: 1}]
    reset-limb:
      label: Reset the limb
      when: you.limb == 'dislocated' and you.willpower_left > 0 and not you.helpless
      effects:
        - {id: cost, effect: you.willpower_left, add: -1}
        - {id: reset, effect: you.limb, to: reset}
        - {id: jarred, effect: you.limb, to: just-reset, after: 1, rounds: 1}
    rearm: {label: Pick up the weapon, when: you.disarmed and not you.helpless, effects: [{effect: you.disarmed, to: no}]}
    handstand:
      label: Stay in a handstand
      when: you.knows.handstand_kick and not you.on_hands and you.footing != 'ground'
      effects: [{effect: you.on_hands, to: yes}]
    end-handstand: {label: End the handstand, when: you.on_hands, effects: [{effect: you.on_hands, to: no}]}
    first-aid: {label: First aid succeeds, role: tool, when: you.dying, effects: [{effect: you.stable, to: yes}]}
    come-round:
      label: Come round
      role: tool
      when: you.out_cold and you.wound < 'incapacitated'
      effects:
        - &wake {id: wake, effect: you.out_cold, to: no}
        - &clear-tally {id: clear-tally, effect: you.stuns, to: 0}
    short-rest:
      label: A minute's rest
      rest: yes
      effects:
        - *clear-tally
        - &let-go {id: let-go, effect: you.held_by, to: nobody}
        - &limb-recovers {id: limb-recovers, effect: you.limb, to: sound, when: you.limb != 'dislocated'}
        - &rearm {id: rearm, effect: you.disarmed, to: no}
        - &stand-if-able {id: stand, effect: you.footing, to: standing, when: not you.helpless}
    quarter-hour:
      label: 15 minutes' rest
      rest: yes
      effects:
        - {id: willpower, effect: you.willpower_left, add: 1, when: you.willpower_left < you.willpower}
        - *wake
        - *clear-tally
        - *let-go
        - *limb-recovers
        - *rearm
        - *stand-if-able
    long-rest:
      label: Rest until Willpower is full
      rest: yes
      effects:
        - {id: willpower, effect: you.willpower_left, to: you.willpower}
        - *wake
        - *clear-tally
        - *let-go
        - *limb-recovers
        - *rearm
        - *stand-if-able
    heal:
      label: Wounds are healed
      rest: yes
      when: you.wound != 'killed'
      effects:
        - {id: wound, effect: you.wound, to: unhurt}
        - {id: turns-dying, effect: you.turns_dying, to: 0}
        - {id: stable, effect: you.stable, to: no}
        - {id: limb, effect: you.limb, to: sound}
        - {id: broken-limbs, effect: you.broken_limbs, to: 0}
        - *stand-if-able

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
  escaped:
    label: The foe breaks free
    short: Foe escapes
    success: no
    text: The hold ends.
    effects: [{effect: foe.held_by, to: nobody, when: foe.held_by == you}]
  struck: {label: The attack hits you, short: You are hit, success: no, text: "Roll to [[resist-damage|resist its damage]]."}
  still-held:
    label: You are still held
    short: Still held
    success: no
    text: The hold takes effect again this turn.
    effects: [{effect: you.struggled, to: yes, rounds: 1}]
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
  you-wounded-twice:
    label: You are wounded twice
    short: Wounded twice
    success: no
    text: You fall, lose the rest of this turn, and roll −2D while [[wounded|wounded twice]].
  you-wounded:
    label: You are wounded
    short: Wounded
    success: no
    text: You fall, lose the rest of this turn, and roll −1D while [[wounded]].
  you-knocked-out:
    label: You are out cold
    short: Out cold
    success: no
    text: Your [[stunned|stuns]] have reached your Strength dice, so you are unconscious for 2D minutes.
    effects: [{effect: you.out_cold, to: yes}]
  you-stunned:
    label: You are stunned
    short: Stunned
    success: no
    text: You roll −1D while [[stunned]], this turn and next.
  you-unhurt: {label: You are unhurt, short: Unhurt, success: yes}
  defended: {label: The attack fails to hit you, short: Defended, success: yes}
  evaded: {label: You are out of the way in time, short: Evaded, success: yes}
  moved: {label: You make the move, short: Done, success: yes}
  landed: {label: Hit, success: yes}
  free: {label: You break free, short: Free, success: yes, text: The hold ends., effects: [{effect: you.held_by, to: nobody}]}
  choking:
    label: The foe is choking, but conscious
    short: Choking
    success: yes
    text: They can neither breathe nor call out while the [[sustained-hold|hold]] lasts.
  choked-out: {label: The foe passes out, short: Unconscious, success: yes, effects: [{effect: foe.out_cold, to: yes}]}
  unhurt: {label: "Hit, but the foe is unhurt", short: Unhurt, success: yes}
  stunned:
    label: "Hit: the foe is stunned"
    short: Stunned
    success: yes
    text: They roll −1D while [[stunned]], this turn and next.
  knocked-out:
    label: "Hit: the foe is out cold"
    short: Out cold
    success: yes
    text: Their [[stunned|stuns]] have reached their Strength dice, so they are unconscious for 2D minutes.
    effects: [{effect: foe.out_cold, to: yes}]
  wounded:
    label: "Hit: the foe is wounded"
    short: Wounded
    success: yes
    text: They fall, lose the rest of this turn, and roll −1D while [[wounded]].
  wounded-twice:
    label: "Hit: the foe is wounded twice"
    short: Wounded twice
    success: yes
    text: They fall, lose the rest of this turn, and roll −2D while [[wounded|wounded twice]].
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
      - use: defend
        when: kind == 'block'
        with: {pool: brawling_parry, armed: incoming == 'weapon', unarmed: incoming != 'weapon'}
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
    Roll Brawl with the maneuver's Attack dice. A total of {base_difficulty} hits unless the foe defends. The real
    choice is speed: hard blows lower your [[initiative]], and a faster fighter may [[interrupt]] you. [[aerial|Aerial]]
    and [[crouching]] attacks each miss a foe in the other posture.
  defense: >-
    A defense takes an action, and its total replaces the difficulty to hit you for the turn: [[block]] up close,
    [[dodge]] at range. Declare it, or [[abort]] to it for 1 [[willpower|Willpower]] and the action that you had
    planned. Once you have acted you are open, unless you kept a second action.
  grappling: >-
    A grab is an ordinary attack. If it is a [[sustained-hold]], both fighters roll Strength on each later turn,
    and the damage repeats until the victim wins. Throws knock the foe down, and [[throw]] sends them
    {@hurl.distance.be.1} m for each die of your Strength.
  damage: >-
    Roll Strength with the maneuver's Damage dice against the foe's Strength and armor. There are no hit points:
    the margin gives one of the [[wound-levels|wound levels]], from stunned to killed.

quick_reference: |
  ## The turn

  1. Your initiative is Dexterity plus the maneuver's Initiative. It is not rolled.
  2. The lowest Dexterity declares first, and the lowest initiative acts first. Move, then act.
  3. A faster fighter may [[interrupt]], before or after the slower one moves.
  4. Each action after the first gives {@initiative.several-actions.add.1} to initiative and
     {@skill.several-actions.add.1} to skill rolls. All first actions come before any second action.

  ## When you are attacked

  | You may | If | It costs |
  |---|---|---|
  | Use a defense that you declared | It answers this attack | That action |
  | [[abort|Abort]] to [[block]] or another defense | You have an action left | 1 Willpower and your next action |
  | [[interrupt|Interrupt]] | Your initiative is higher, and you have yet to act in this pass | Nothing: you take your action first |
  | Take it | | Nothing |

  A block's total stands for the rest of the turn. A weapon adds {@defense-roll.weapon-against-a-bare-block.add.1} to an attack
  on a bare-handed block, and {@armed-block.armed_block.be.1} to a block of an unarmed attack.

  ## Attack and damage

  1. Roll Brawl plus the maneuver's Attack. You hit on {base_difficulty} or more. If the foe defends, you must
     {to_win('attacker').verb} their roll instead.
  2. Roll Strength plus the maneuver's Damage. Less than 1D does no damage.
  3. The foe rolls Strength plus armor. Subtract that, and look up the margin.

  ![[wound-levels]]

  ## Position

  | When you are | Effect |
  |---|---|
  | Aerial | Crouching attacks cannot hit you |
  | Crouching | Aerial attacks cannot hit you, except [[axe-kick]] |
  | Just up from a knockdown | {@initiative.knockdown.add} initiative; {@initiative.knockdown-with-kippup.add} with [[kippup]]; no penalty with [[breakfall]] |
  | On the ground | {@initiative.on-the-ground.add} initiative and {@damage.on-the-ground.add} damage; only {@initiative.ground-fighting.add} initiative with [[ground-fighting]] |
  | Fresh from a Block | {@initiative.block-last-turn.add} initiative |
  | Held | No leaping, sprinting, dodging or evading. Once a turn, {@escape.free.when.verb} the holder's Strength roll with yours, or the hold takes effect again |
  | Pinned | You can only try to break the hold |

  Willpower starts at 10. One point comes back every 15 minutes. After a roll, each [[character-point]] buys
  another die: up to {@character-points.parameters.most}, or {@defense-roll.character-points.with.most} to defend or
  resist.
