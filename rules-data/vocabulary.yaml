# How players talk, for every game. Search takes the words of one entry for each other.
# `means` is shown when a reader taps the entry's own word, unless the game defines it.

# Dice
dice code:
  means: >-
    Says what to roll. 2d6+1 is two six-sided dice, added up, plus 1. Where a game uses only one kind of die, its size
    is left out: 2D+1.
  also: [die code, dice notation, die notation, dice pool, the D, how many dice]
exploding die:
  means: A die that is rolled again when it shows its top face. Add each new roll, for as long as that face comes up.
  also: [wild die, wild dice, wildcard die, explode, ace, open ended, chaos die, special die, red die]
modifier:
  means: A number, or some dice, that you add to a roll or take from it.
  also: [mod, adjustment]
margin:
  means: How far one total is above another.
  also: [margin of success, degree of success, win by, beat by]
difficulty:
  means: The number that a roll has to reach.
  also: [DC, TN, target number, difficulty class, difficulty number, number to beat, threshold]
opposed roll:
  means: Both sides roll, and the two results are compared.
  also: [contested roll, contest, contested, opposed check, roll off, versus, quick contest]
natural roll:
  means: The number that the die shows, before anything is added.
  also: [unmodified roll, raw roll, natural die]
bonus: [buff, boost, plus, advantage]
penalty: [malus, debuff, minus, disadvantage, drawback, downside, negative]
tie: [tied, same number, same roll, same total, same result, tiebreaker, tie breaker, meets it beats it]
critical hit: [crit, critting, critical, critical success, natural 20, nat 20, nat20, natural twenty, nat twenty,
  roll a 20, double damage]
critical failure: [fumble, botch, crit fail, critical fail, critical miss, crit miss, natural 1, nat 1, nat1, nat one,
  natural one, roll a 1, roll a one, mishap, glitch, complication, backfire]
reroll: [re-roll, roll again, do over, redo, second chance, mulligan, second try]
saving throw: [save, saving roll, fort save, fortitude, reflex save, will save, resist]
skill check: [skill roll, skill test, ability check, attribute roll, attribute check, stat check, stat roll]
double: [twice as much, x2, 2x]
half: [halve, "50%"]

# The table
GM:
  means: The game master, who runs the game and plays the foes.
  also: [DM, game master, gamemaster, dungeon master, referee, storyteller, narrator]
foe: [enemy, opponent, target, baddie, bad guy, guy, dude, mook, goon, NPC, monster, adversary, victim]
attribute:
  means: One of the basic ratings that every character has, such as Strength.
  also: [stat, ability score, characteristic]
Strength:
  means: The attribute for muscle and bodily power.
  also: [STR, brawn, muscle, strong]
Dexterity:
  means: The attribute for speed, balance and coordination.
  also: [DEX, agility, AGI, reflexes, nimble]
Constitution:
  means: The attribute for health and stamina.
  also: [CON, endurance]
Perception:
  means: The attribute for noticing things.
  also: [awareness, alertness]
maneuver: [technique, special move, feat, trick, stunt, talent]
example: [walkthrough, walk through, sample, demo, tutorial, play by play]
basics: [beginner, newbie, new player, overview, summary, getting started, core mechanic, cheat sheet, primer]

# Turns
initiative:
  means: Decides the order in which fighters act.
  also: [init, ini, turn order, order of play, combat order, go first, act first, attack first, strike first,
    hit first, go last, act last, go next, go before, whose turn, who starts, speed factor]
round: [turn, rnd]
multiple actions: [multi action, multiaction, MAP, extra action, second action, two actions, 2 actions, three actions,
  several actions, more than one action, more than one thing, two things, act twice, bonus action, action economy,
  action surge]
extra attack: [multiple attacks, multiattack, multi attack, second attack, two attacks, 2 attacks, more attacks,
  another attack, additional attack, bonus attack, attack twice, hit twice, strike twice, punch twice, swing twice,
  attack again, hit again, strike again, swing again, more than once, attacks per round, attacks a round, APR,
  iterative, follow up, combo, flurry, flurry of blows, full attack]
off hand: [offhand, dual wield, dualwield, two weapon, 2 weapons, two swords, two daggers, both weapons, TWF,
  left hand, second weapon, secondary weapon, other hand, akimbo, ambidextrous, weapon in each hand]
free attack: [attack of opportunity, opportunity attack, AoO, opp attack, op attack, free hit, free swing, free shot,
  free strike, provoke, parting shot]
counterattack: [counter, counter attack, counterstrike, riposte, hit back, strike back, punch back, attack back,
  swing back, fight back, retaliate, payback]
abort: [change my mind, change action, switch action, cancel, take back, bail out, swap action]
interrupt: [cut in, jump in, butt in, preempt, pre-empt, ready action, readied action, held action, hold my action,
  delay]
reaction: [react, response, respond, out of turn]
simultaneous: [same time, same moment, same instant, at once, trade blows, trade hits]
surprise: [ambush, off guard, flat footed, unaware, unawares, get the drop, surprise round]
declare: [announce]

# Attacks
attack: [strike, swing, blow, atk]
to hit: [attack roll, attack bonus, hit roll, hit bonus, BAB, accuracy, hit chance, land a hit]
miss: [whiff]
damage: [dmg, dam, harm]
unarmed: [bare handed, barehanded, bare hands, empty handed, no weapon, without a weapon, weaponless, hand to hand,
  h2h, fistfight, fisticuffs]
weapon: [sword, knife, blade, dagger, club, spear, machete, vibroblade, lightsaber]
melee: [close combat, close range, up close, close quarters]
ranged: [missile, projectile, arrow, bow, crossbow, bullet, gun, gunfire, blaster, pistol, shoot, shot at, shuriken,
  throwing star, archer]
punch: [fist, sock, slug, deck]
head butt: [headbutt, head bash, forehead, glasgow kiss]
flying kick: [jump kick, dropkick, drop kick, leaping kick, dragon kick]
called shot: [aimed shot, aimed attack, aim, targeted attack, headshot, head shot, body part, hit location,
  specific limb, go for the head, go for the legs, kneecap, hamstring]
sneak attack: [backstab, assassinate, stealth, sneak, sentry, silent, silently, quietly, sucker punch]
flank: [rear, behind, backstab, facing, surrounded]
all-out attack: [all out, reckless, power attack, berserk, rage, go aggressive, full offense, offensive]
charge: [rush, run at, ram, barrel into]
shove: [push, knockback, knock back, knock away, bull rush, bullrush, send flying, forced movement]
trip: [sweep, leg sweep, take out the legs]
throw: [toss, hurl, fling, yeet, chuck, suplex, body slam, bodyslam, judo]
disarm: [drop the weapon, weapon away, take the weapon, out of their hand, snatch]
pressure point: [nerve, dim mak, weak spot, weak point, vital point, nerve pinch, vulcan]
area attack: [AoE, area of effect, cleave, whirlwind, several foes, multiple enemies, multiple opponents,
  multiple targets, group, crowd, everyone around]
ignore armor: [armor piercing, bypass armor, through armor, penetrate, pierce]
lethal: [killing damage, deadly, real damage, aggravated]
nonlethal: [non-lethal, subdual, subdue, temporary damage, temp damage, bashing damage, pull my punch, without killing,
  not kill, take alive, spare]
spell: [magic, cast, spellcasting, mage, wizard, caster, fireball, cantrip]

# Holds
grapple: [grab, hold, wrestle, clinch, grip, seize, restrain, lock, submission, headlock, armbar, arm bar]
pin: [hold down, immobilize, immobile]
choke: [strangle, throttle, suffocate, sleeper, stranglehold, chokehold, guillotine, garrote]
escape: [break free, get free, get out, break out, get loose, wriggle, wiggle, squirm, slip out, struggle, free myself,
  break the hold, break a grapple]
let go: [release]

# Defense
block: [parry, deflect, guard, ward off, fend off]
dodge: [evade, duck, sidestep, avoid, out of the way, get clear]
defend: [defense, defensive, protect]
full defense: [total defense, all out defense, full dodge, full parry, full reaction, fight defensively, turtle,
  hunker down, dodge action, only defend, just defend, nothing but defend]
armor: [armored, mail, chainmail, plate, breastplate, body armor, vest, leather]
armor class: [AC, hard to hit]
soak: [resistance, resist damage, damage reduction, DR, toughness, absorb, reduce damage, less damage, shrug off, tank,
  mitigate]
shield: [buckler, sword and board]

# Harm
hit points:
  means: How much damage a fighter can take before they are out of the fight.
  also: [HP, hitpoints, health, life points, vitality]
zero: ["0", run out, none left]
wound: [injury, injured, hurt]
dying: [mortally wounded, mortal wound, bleed out, bleeding, deaths door, death save, death roll, near death, stabilize]
kill: [fatal, slay, murder, finish off, coup de grace, instakill, one shot]
unconscious: [knock out, knockout, KO, KOd, KOed, out cold, pass out, black out, faint, incapacitated, incap, incapped,
  lights out]
wake up: [come to, come round, regain consciousness, revive]
stun: [daze, stagger, dizzy, reeling, shaken, woozy, winded]
prone: [knockdown, knock down, knock over, on the ground, on the floor, from the ground, floored, lying down,
  laying down, on my back, fall over, fall down, topple]
stand up: [get up, get back up, stand back up, on my feet, to my feet, rise, kip up, kippup, spring up]
paralyzed: [paralysis, paralyzation, frozen, freeze, numb]
disable: [cripple, maim, useless, lame]
helpless: [tied up, bound, defenseless, asleep, sleeping]
blind: [cant see, cannot see, darkness, in the dark, pitch black, invisible, blindfolded, sightless]
heal: [recover, regain, regenerate, regen, restore, recharge, refresh, replenish, get back, come back, rest, first aid,
  patch up, cure]
duration: [how long, wear off, expire, go away]
stack: [cumulative, add up, pile up, accumulate]

# Moving
move: [movement, walk, travel, how far, distance]
sprint: [run, dash, double move, flee, run away, retreat]
jump: [leap, hop, vault]
aerial: [airborne, in the air, midair, mid air]
crouch: [squat, kneel, duck down, stay low]
falling damage: [fall damage, cliff, ledge, rooftop, break my fall, land safely]
size: [big, bigger, large, larger, huge, giant, small, smaller, tiny, ogre]
square: [grid, hex, tile, battle map]

# Points and learning
experience: [XP, exp, character point, CP, advancement points, build points]
hero point: [force point, FP, fate point, luck point, benny, bennies, inspiration, action point]
willpower: [WP, will power, chi, ki, qi]
mana: [MP, spell points, magic points, spell slots, power points, energy, PE]
cost: [price, pay, spend, expensive, cheap]
learn: [buy, unlock, acquire, train, purchase, study, gain]
improve: [level up, leveling, advance, advancement, raise, increase, upgrade, progress, rank up]
requirement: [prerequisite, prereq, pre-req, qualify, eligible]
teacher: [sensei, sifu, trainer, instructor, mentor, coach]
style: [school, discipline, dojo]
untrained: [unskilled, no skill, without the skill, no training, without training, default]
maximum: [max, cap, limit, at most]
