ranks:
  name: Martial arts ranks
  aliases: [Ranks, Skill levels, Degrees of proficiency]
  heading: Rank
  side_by_side: yes
  text: Each figure is the total at that rank. Extra attacks come on top of those from class and level.
  columns:
    to_hit: {label: To hit, type: number}
    damage: {label: Damage bonus, type: number}
    dice: {label: Damage dice, type: dice}
    extra_attacks: Extra attacks a round
    extra_in_two_rounds: {label: Extra attacks in two rounds, type: number}
    critical: {label: Critical hit from, type: number}
    initiative: {label: Initiative, type: number}
    least_real: {label: Least real damage (%), type: number}
    most_real: {label: Most real damage (%), type: number}
    opportunity: Attacks of opportunity
  rows:
    - {label: Proficiency, to_hit: +0, damage: +0, dice: 1d4, extra_attacks: "0", extra_in_two_rounds: 0, critical: 18, initiative: +0, least_real: 25, most_real: 25, opportunity: You provoke them}
    - {label: Expertise, to_hit: +0, damage: +0, dice: 1d4, extra_attacks: ½, extra_in_two_rounds: 1, critical: 18, initiative: +0, least_real: 25, most_real: 50, opportunity: You provoke none}
    - {label: Specialization, to_hit: +1, damage: +2, dice: 1d4, extra_attacks: ½, extra_in_two_rounds: 1, critical: 18, initiative: +0, least_real: 25, most_real: 50, opportunity: You provoke none}
    - {label: Mastery, to_hit: +3, damage: +3, dice: 1d4, extra_attacks: ½, extra_in_two_rounds: 1, critical: 18, initiative: +0, least_real: 25, most_real: 75, opportunity: You make them on unarmed foes}
    - {label: High Mastery, to_hit: +3, damage: +3, dice: 1d4, extra_attacks: ½, extra_in_two_rounds: 1, critical: 16, initiative: -3, least_real: 25, most_real: 100, opportunity: You make them on unarmed foes}
    - {label: Grand Mastery, to_hit: +3, damage: +3, dice: 2d4, extra_attacks: 1½, extra_in_two_rounds: 3, critical: 16, initiative: -3, least_real: 0, most_real: 100, opportunity: You make them on unarmed foes}
  rulings:
    - source: Only some of the ranks' benefits are marked as additional.
      ruling: >-
        Each rank keeps what the ranks on the way to it gave. Mastery is {+@ranks.mastery.to_hit} to hit and
        {+@ranks.mastery.damage} damage in all.
      why: Those are the totals for weapon mastery in Combat & Tactics.
      at_table: no
    - source: Real damage rises to 100% at High Mastery, and then Grand Mastery allows 100% temporary damage.
      ruling: Part of your damage is always real until Grand Mastery, which can choose any share.
      why: The source's own example gives a specialist 25 to 50% real damage, so there is a floor to remove.
      at_table: no

warrior-attacks:
  name: Attacks by level
  aliases: [Attacks per round, Number of attacks]
  text: A warrior's primary attacks, before those from rank. Any other character has one a round at every level.
  by: Warrior's level
  columns:
    a_round: Attacks a round
    in_two_rounds: {label: Attacks in two rounds, type: number}
  rows:
    - {range: 1-6, id: to-6, a_round: "1", in_two_rounds: 2}
    - {range: 7-12, id: to-12, a_round: 1½, in_two_rounds: 3}
    - {range: 13+, id: from-13, a_round: "2", in_two_rounds: 4}

damage-shares:
  name: Shares of real damage
  heading: Real damage
  text: Choose a share that your rank allows, and round the [[real-damage]] down. The rest is [[temporary-damage]].
  columns:
    percent: {label: Percent, type: number}
    open_to: Lowest rank
  rows:
    - {id: nothing, label: None of it, percent: 0, open_to: Grand Mastery}
    - {id: quarter, label: A quarter, percent: 25, open_to: Proficiency}
    - {id: half, label: Half, percent: 50, open_to: Expertise}
    - {id: three-quarters, label: Three quarters, percent: 75, open_to: Mastery}
    - {id: all, label: All of it, percent: 100, open_to: High Mastery}
  rulings:
    - source: The shares come with no rule for rounding.
      ruling: Round real damage down, blow by blow. At a quarter, 1 to 3 damage is all temporary.
      why: Combat & Tactics rounds unarmed damage this way.
      at_table: no

armor-penalties:
  name: Armor penalties
  heading: Armor
  text: The penalty applies to your throws and locks. The GM may change it for magical or unusually light armor.
  columns:
    penalty: {label: Penalty, type: number}
    covers: Covers
  rows:
    - {id: unarmored, label: No armor, penalty: 0, covers: Clothes or bare skin}
    - {id: light, label: Light, penalty: 0, covers: "Studded leather or lighter, and elven chain mail"}
    - {id: medium, label: Medium, penalty: -2, covers: Anything between studded leather and plate mail}
    - {id: plate, label: Plate, penalty: -5, covers: Plate mail or heavier}
  rulings:
    - source: The armor penalty is in neither the throw table nor the lock table.
      ruling: The armor penalty counts in both throws and locks, but only for the one who throws or locks.
      why: The armor rule names those two rolls and no others.

sizes:
  name: Sizes
  aliases: [Size categories, Knockdown numbers]
  heading: Size
  text: Nothing Gargantuan can be knocked down by a blow.
  columns:
    step: {label: Category, type: number}
    height: Height
    knockdown: {label: Knockdown number, type: number}
  rows:
    - {label: Tiny, step: 1, height: Up to 2 ft, knockdown: 3}
    - {label: Small, step: 2, height: Up to 4 ft, knockdown: 5}
    - {label: Medium, step: 3, height: Up to 7 ft, knockdown: 7}
    - {label: Large, step: 4, height: Up to 12 ft, knockdown: 9}
    - {label: Huge, step: 5, height: Up to 25 ft, knockdown: 11}
    - {label: Gargantuan, step: 6, height: Over 25 ft}

strength-adjustments:
  name: Strength adjustments
  by: Strength
  columns:
    to_hit: {label: To hit, type: number}
    damage: {label: Damage, type: number}
  rows:
    - {range: 3, to_hit: -3, damage: -1}
    - {range: 4-5, to_hit: -2, damage: -1}
    - {range: 6-7, to_hit: -1, damage: +0}
    - {range: 8-15, to_hit: +0, damage: +0}
    - {range: 16, to_hit: +0, damage: +1}
    - {range: 17, to_hit: +1, damage: +1}
    - {range: 18, to_hit: +1, damage: +2}
    - {range: 19, to_hit: +3, damage: +7}

exceptional-strength:
  name: Exceptional Strength
  text: A warrior with Strength 18 uses this table instead.
  by: Percentile
  heading: Score
  columns:
    to_hit: {label: To hit, type: number}
    damage: {label: Damage, type: number}
  rows:
    - {range: 1-50, id: to-50, label: 18/01–50, to_hit: +1, damage: +3}
    - {range: 51-75, id: to-75, label: 18/51–75, to_hit: +2, damage: +3}
    - {range: 76-90, id: to-90, label: 18/76–90, to_hit: +2, damage: +4}
    - {range: 91-99, id: to-99, label: 18/91–99, to_hit: +2, damage: +5}
    - {range: 100, id: full, label: 18/00, to_hit: +3, damage: +6}

dexterity-adjustments:
  name: Dexterity adjustments
  by: Dexterity
  columns:
    reaction: {label: Reaction and missiles, type: number}
    ac: {label: AC, type: number}
  rows:
    - {range: 3, reaction: -3, ac: +4}
    - {range: 4, reaction: -2, ac: +3}
    - {range: 5, reaction: -1, ac: +2}
    - {range: 6, reaction: +0, ac: +1}
    - {range: 7-14, reaction: +0, ac: +0}
    - {range: 15, reaction: +0, ac: -1}
    - {range: 16, reaction: +1, ac: -2}
    - {range: 17, reaction: +2, ac: -3}
    - {range: 18, reaction: +2, ac: -4}
    - {range: 19, reaction: +3, ac: -4}

warrior-saves:
  name: Saving throws of warriors and monsters
  text: The number to reach against paralyzation, poison or death. Most monsters count their Hit Dice as their level.
  heading: Level
  side_by_side: yes
  columns:
    save: {label: Save, type: number}
  rows:
    - {id: level-0, label: "0", save: 16}
    - {id: level-1, label: 1–2, save: 14}
    - {id: level-3, label: 3–4, save: 13}
    - {id: level-5, label: 5–6, save: 11}
    - {id: level-7, label: 7–8, save: 10}
    - {id: level-9, label: 9–10, save: 8}
    - {id: level-11, label: 11–12, save: 7}
    - {id: level-13, label: 13–14, save: 5}
    - {id: level-15, label: 15–16, save: 4}
    - {id: level-17, label: 17+, save: 3}

attack-modifiers:
  name: Attack modifiers
  text: >-
    These apply to every attack roll of yours, including blocks, throws, locks and escapes. Your Dexterity reaction
    adjustment is added to the two-weapon penalties, but never turns one into a bonus.
  modifiers:
    - {add: "min(0, reflexes.reaction - 2)", shown: -2, for: Primary attack in two-weapon fighting, when: hand == 'primary'}
    - {add: "min(0, reflexes.reaction - 4)", shown: -4, for: Off-hand attack, when: hand == 'off-hand'}
    - {add: -2, for: Speed this round, when: using_speed}
    - {add: +2, for: Sticking Touch on this foe, when: sticking == 'this-foe'}
    - {add: -2, for: Sticking Touch on another foe, when: sticking == 'another-foe'}
    - {add: -4, for: You are prone, when: prone and not prone_fighting}
    - {add: -2, shown: "{@attack-modifiers.you-are-prone-with-prone-fighting.add} instead", for: "You are prone, with Prone Fighting", when: prone and prone_fighting, reads: "{@add} for lying prone, which Prone Fighting has halved"}
    - {add: -2, for: You are in agony, when: in_pain}
    - {add: situation, shown: Varies, for: The situation, reads: "any other [[attack-modifiers|attack modifiers]]"}
  rulings:
    - source: The penalties for Speed, agony, two weapons and lying prone are given for attacks, without naming blocks or escapes.
      ruling: Whatever changes your attack rolls also changes your blocks and your escapes from a lock.
      why: Each of those is an attack roll that is paid for with an attack.
      at_table: no

target-modifiers:
  name: Target modifiers
  text: >-
    These apply to strikes, touches, throws and locks, but not to either side of an escape. While you hold someone else in a lock,
    the GM may also take up to 4 from those rolls. From the rear, the foe's AC counts neither shield nor Dexterity. A foe in agony from
    a [[pain-touch]] has an AC that is {@hit-or-miss.attack-roll.with.target_ac.1} worse.
  modifiers:
    - {add: +2, for: The foe is in your lock, when: foe_locked}
    - {add: +4, for: The foe is prone or stunned, when: foe_down, reads: "{@add} if the foe is prone or stunned, and any other [[target-modifiers|target modifiers]]"}
    - {add: -2, shown: "+{@target-modifiers.the-foe-is-prone-or-stunned.add + @target-modifiers.the-foe-is-prone-but-has-prone-fighting.add} instead", for: "The foe is prone, but has Prone Fighting", when: foe_down and foe_prone_fighting}
    - {add: +1, for: From the foe's flank, when: attack_side == 'flank' and not foe_all_around_sight}
    - {add: +2, for: From the foe's rear, when: attack_side == 'rear' and not foe_all_around_sight}
  rulings:
    - source: A holder has +2 on attacks against the locked foe, and an escape is an opposed attack roll.
      ruling: >-
        The bonus against a foe in your lock counts when you extend your lock or throw the foe. No target modifier
        counts in an escape.
      why: An escape attacks nobody, and the holder has a bonus of its own against it.
      at_table: no

throw-modifiers:
  name: Throw modifiers
  text: Add every row that applies to your roll. Size gives no modifier, and the GM may add more for the situation.
  modifiers:
    - {add: -4, for: Any throw, reads: "{@add} for any throw"}
    - {add: +2, for: The foe knows neither martial arts nor wrestling, when: foe_untrained}
    - {add: +2, for: The foe lacks Basic Throw, when: foe_lacks_throw}
    - {add: armor.penalty, shown: "{@armor-penalties.light.penalty}, {@armor-penalties.medium.penalty} or {@armor-penalties.plate.penalty}", for: Your armor, reads: "the [[armor-penalties|penalty for heavy armor]]"}
  rulings:
    - source: The table doesn't say whether its two rows on the foe's training add up.
      ruling: Against an untrained foe, both rows on the foe's training count.
      why: Every other row of the table adds to the rest.
      at_table: no

throw-damage:
  name: Throw damage
  text: Add up the rows that apply, to a limit of {@throw.throw_dice.be.1}.
  modifiers:
    - {add: 1d3, for: A Tiny thrower, when: size == 'tiny' and not has_own_dice}
    - {add: 1d6, for: A Small or larger thrower, when: size != 'tiny' and not has_own_dice}
    - {add: pool(1d6) * (height / 3), shown: +1d6, for: Each full 3 m of the thrower's height}
    - {add: pool(1d6) * (drop / 3), shown: +1d6, for: "Each full 3 m of extra fall, as from a roof"}
  rulings:
    - source: The table starts only Tiny, Small and Medium throwers, and doesn't say how to round meters.
      ruling: A Large or bigger thrower starts with the same dice as a Medium one. Only each full 3 m counts.
      why: The source lets an ogre throw, and height already rewards size.
      at_table: no

lock-modifiers:
  name: Lock modifiers
  text: >-
    Add every row that applies to the holder's roll. The defender is the one who is locked, even in an escape. A
    [[whole-body-move]] uses all of the holder's limbs, or in an escape brings all of the defender's into the lock. The GM
    may add more for the situation, such as an oiled foe.
  modifiers:
    - {add: -4, for: Any lock, reads: "{@add} for any lock"}
    - {add: +2, each: Limb that the holder uses, input: limbs_used}
    - {add: -4, each: Limb that is locked, input: limbs_attacked}
    - {add: +5, for: The holder's whole-body move, when: whole_body_move, reads: "{@add} if the holder makes a [[whole-body-move]]"}
    - {add: -5, for: The defender's whole-body move, when: foe_whole_body_move, reads: "{@add} if the defender makes a whole-body move"}
    - {add: +1, for: The defender knows neither martial arts nor wrestling, when: foe_untrained}
    - {add: +1, for: The defender lacks Basic Lock, when: foe_lacks_lock}
    - {add: -1, for: Only the defender has Whole Body Lock, when: foe_whole_body_lock and not whole_body_lock, reads: "{@add} if only the defender has Whole Body Lock"}
    - {add: 4 * (size.step - foe_size.step), shown: +4, for: Each size category that the holder is larger, when: size > foe_size, reads: "{+@add.1} for each size category that the holder is larger"}
    - {add: -4, for: The holder is one size category smaller, when: foe_size.step - size.step >= 1, reads: "{@add} if the holder is {@when.bound} size categories smaller"}
    - {add: +5, for: Against an escape, when: "'escape' in tags", reads: "{@add} against an escape"}
    - {add: armor.penalty, shown: "{@armor-penalties.light.penalty}, {@armor-penalties.medium.penalty} or {@armor-penalties.plate.penalty}", for: The holder's armor, reads: "the holder's [[armor-penalties|penalty for heavy armor]]"}
  rulings:
    - source: The table doesn't say whether its rows on the foe's training add up.
      ruling: Against an untrained foe, both rows on the defender's training count, and Whole Body Lock adds to them.
      why: Every other row of the table adds to the rest.
      at_table: no

whole-body-modifiers:
  name: Whole Body Lock modifiers
  text: >-
    With [[whole-body-lock]], add these to the [[lock-modifiers]]. A foe who has the skill too no longer costs you
    {@lock-modifiers.only-the-defender-has-whole-body-lock.add}.
  modifiers:
    - {add: +1, for: Only the holder has Whole Body Lock, when: whole_body_lock and not foe_whole_body_lock, reads: "{@add} if only the holder has Whole Body Lock"}
    - {add: -5, for: The lock is on the whole body, when: whole_body_attack, reads: "{@add} for a lock on the whole body, in which every limb counts as locked"}
  rulings:
    - source: Whole Body Lock changes the table of lock modifiers, but the source doesn't say when.
      ruling: Once you have Whole Body Lock, its modifiers apply to every lock of yours.
      why: They describe your training, not one kind of grip.
      at_table: no

humanoid-location:
  name: Humanoid hit location
  text: For a foe with two arms, two legs, one head and nothing more.
  dice: 1d12
  diagram: body
  heading: Limb
  rows:
    - {range: 1-2, label: Right leg}
    - {range: 3-4, label: Left leg}
    - {range: 5-6, label: Right arm}
    - {range: 7-8, label: Left arm}
    - {range: 9-10, id: your-choice, label: Arm or leg of your choice}
    - {range: 11-12, label: Head}
  rulings:
    - source: A 9 or 10 means choosing from the rows above, without saying who chooses.
      ruling: Where the roll gives a choice, the attacker picks an arm or a leg, never the head.
      why: Only the four limbs are listed above that row.

other-location:
  name: Non-humanoid hit location
  aliases: [Non standard opponents]
  text: >-
    For most monsters, and for humanoids with a tail, wings or extra limbs. Roll the zone, count its limbs that can
    be paralyzed, and roll among them at even odds. The GM may favor a limb that is much larger than the others.
  dice: 1d10
  heading: Zone
  columns:
    limbs: Limbs in it
  rows:
    - {range: 1-4, label: Lower body, limbs: "Legs or hind legs, a tail, low-set wings"}
    - {range: 5-8, label: Upper body, limbs: "Arms, forelegs, tentacles, most wings"}
    - {range: 9-10, label: Head, limbs: Every head}
  rulings:
    - source: The lower body is 1–4 and the upper body 4–8, so a 4 is in both.
      ruling: On the table for other bodies, a 4 hits the lower body.
      why: That keeps legs, arms and head in the same proportion as on the humanoid table.
      at_table: no
    - source: Nothing covers a zone without limbs.
      ruling: If the zone has no limbs, roll again.
      why: The foe has already failed its save, so something is paralyzed.

head-effect:
  name: Head hit
  text: A touch to the head shuts off one sense for the duration.
  dice: 1d4
  heading: Sense
  columns:
    effect: Effect
  rows:
    - {range: 1, label: Taste, effect: The foe can't taste.}
    - {range: 2, label: Smell, effect: The foe can't smell.}
    - {range: 3, label: Hearing, effect: The foe is deaf.}
    - {range: 4, label: Sight, effect: The foe is blind.}
