thac0:
  name: THAC0
  aliases: [THACO, to hit armor class 0]
  text: The roll that you need to hit Armor Class 0. Subtract the target's AC from it to find what you need on 1d20.
armor-class:
  name: Armor Class
  aliases: [AC, armour class]
  text: How hard you are to hit, from 10 (unprotected) down to −10. Lower is better, so an AC that is 2 better is 2 lower.
natural-roll:
  name: natural roll
  aliases: [natural 1, natural 20]
  text: The face that the d20 shows, before modifiers. On an attack, a natural 20 always hits and a natural 1 always misses.
opposed-roll:
  name: opposed roll
  aliases: [opposed attack roll]
  text: >-
    Both sides roll to hit. A hit beats a miss, and of two hits the lower natural die wins. A tie goes to {ties}. The
    defender wins if both miss, and need not roll against a natural 1.
block:
  name: block
  aliases: [parry]
  text: >-
    Spend one attack to meet a melee attack. Roll to hit AC {@block-roll.block.against.1} while the foe rolls to hit
    your AC. You stop the blow if you hit and your natural die is
    lower than the foe's. A tie goes to {ties}. Bare hands against a weapon take
    {@block-roll.bare-hands-against-a-weapon.add}.
full-defense:
  name: full defense
  aliases: [full defence, total defense]
  text: >-
    Doing nothing but defend for a round. Your AC is better by half your level, rounded down, and by
    {-@full-defense.warrior.add} more for a warrior.
saving-throw:
  name: saving throw
  aliases: [save]
  text: >-
    Roll 1d20 and reach your saving throw number to escape an effect. Touches and knockdowns both use the number for
    paralyzation, poison and death.
ability-check:
  name: ability check
  aliases: [Dexterity check]
  text: Roll 1d20. You succeed if it shows your ability score or less.
critical-hit:
  name: critical hit
  aliases: [crit]
  text: >-
    {'In this book, only a [[death-blow]] is one.' if criticals == 'off' else
    'A hit with a natural {@ranks.proficiency.critical} or more ({@ranks.high-mastery.critical} from High Mastery).'}
    {'The attack must hit by {@strike.is-critical.be.1} or more.' if criticals == 'margin' else ''}
    Roll the damage dice once more (a grand master adds one die, not two), and add your bonuses only once. On injury
    charts, an unarmed blow is a small bludgeoning weapon.
knockdown:
  name: knockdown
  aliases: [knockdown die, knocked down]
  text: >-
    When you hit, roll your knockdown die, normally {@strike.knockdown_die.be.2}. If it reaches {@sizes.tiny.knockdown}
    against a Tiny foe, {@sizes.small.knockdown} Small, {@sizes.medium.knockdown} Medium, {@sizes.large.knockdown} Large
    or {@sizes.huge.knockdown} Huge, the foe saves against death or falls prone. A save against knockdown is that same
    save.
prone:
  name: prone
  aliases: [on the ground]
  text: >-
    Lying on the ground. Your melee attacks take {@attack-modifiers.you-are-prone.add} and melee attacks on you gain
    {@foe-attack-roll.you-are-prone.add}, but your AC is {-@foe-attack-roll.prone-against-a-missile.add} better against
    missiles. Getting up takes one attack, or half your move if no foe can reach you.
  rulings:
    - source: The source leaves standing up to the base game, which gives two different costs.
      ruling: Standing up takes one attack. Out of every foe's reach, it takes half your move instead.
      why: In a melee half a move costs nothing, which would leave no use for a knockdown or for Instant Stand.
      at_table: no
real-damage:
  name: real damage
  text: >-
    The share of unarmed damage that is true injury and heals like any wound, at 1 point for a day of rest. It is
    {@ranks.proficiency.least_real}%, rounded down, unless your rank allows another share.
temporary-damage:
  name: temporary damage
  aliases: [subdual damage, nonlethal damage]
  text: >-
    Lost hit points that come back at 1 a round. At 0 to −9 hit points the victim is unconscious for 2d6 turns.
    At −10 even temporary damage kills.
primary-attack:
  name: primary attack
  aliases: [primary hand attack]
  text: Any of your attacks in a round other than the off-hand attack. Your class, level and rank give [[the-round|their number]], and any part of the body can make one.
off-hand-attack:
  name: off-hand attack
  aliases: [offhand attack, secondary attack, two-weapon fighting]
  text: >-
    The one extra attack a round that you get by fighting as if with two weapons. It comes last and takes
    {-@attack-modifiers.off-hand-attack.add.2}, and your primary attacks take
    {-@attack-modifiers.primary-attack-in-two-weapon-fighting.add.2}.
attack-of-opportunity:
  name: attack of opportunity
  text: A free attack on someone who drops their guard. At Proficiency, attacking an armed foe with bare hands gives it one, once a round.
called-shot:
  name: called shot
  text: >-
    An attack at a body part that you name before rolling. It takes {@paralyzing-touch.called-shot-at-a-limb.add} for an
    arm or a leg and {@paralyzing-touch.called-shot-at-the-head.add} for the head.
size-category:
  name: size category
  text: Tiny, Small, Medium, Large, Huge or Gargantuan, in that order. A human is Medium and an ogre is Large.
whole-body-move:
  name: whole-body move
  aliases: [whole body move]
  text: >-
    Putting every limb and all your effort into a lock or an escape. Count all of those limbs. It is worth a further
    {@lock-modifiers.the-holders-whole-body-move.add} to the holder's roll if the holder makes it, and
    {@lock-modifiers.the-defenders-whole-body-move.add} if the foe does. A holder who makes one can do nothing else
    while the lock lasts. The foe can only go on trying to escape, for this round.
pinned:
  name: pinned
  text: Held beyond any escape by strength or skill, for as long as the holder likes, and so out of the fight. Magic, psionics and the like may still work.
touch:
  name: touch
  aliases: [touch skills]
  text: An attack with the hand that does no damage. The hand must be bare, or in nothing stiffer than a glove of thin leather.
nerve-touch:
  name: nerve touch
  text: >-
    Pain, Paralyzing, Stunning or Disabling Touch. Each needs a foe with nerves, so none works on golems, undead or
    anything else that isn't alive. Oozes, slimes and jellies are immune too, unless the GM rules otherwise.
stunned:
  name: stunned
  text: Reeling, and unable to act, block or resist a throw or lock. Attacks on a stunned creature gain {@target-modifiers.the-foe-is-prone-or-stunned.add}.
paralyzed:
  name: paralyzed
  aliases: [paralysed, paralyzation]
  text: >-
    Rigid and unable to move. A paralyzed limb is useless, and a wholly paralyzed creature is helpless, so attacks on it
    gain at least the bonus for a stun.
slot:
  name: slot
  aliases: [free slot]
  text: The price of one skill. Each rank brings three free slots, and a character point buys the same as a slot.
character-point:
  name: character point
  aliases: [CP]
  text: The points with which the Player's Option rules buy proficiencies and abilities.
  external: yes
tumbling:
  name: tumbling
  aliases: [Tumbling proficiency]
  text: The base game's proficiency in acrobatics, which includes falling safely.
  external: yes
jump-proficiency:
  name: Jump proficiency
  aliases: [Jumping proficiency]
  text: The base game's proficiency that sets how far you jump, with and without a run-up.
  external: yes
maximum-press:
  name: maximum press
  text: The most weight that you can lift over your head, from the base game's Strength table.
  external: yes
