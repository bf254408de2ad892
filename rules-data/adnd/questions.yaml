# For search: each rule, named as in a link, and the questions that it answers.
chapter:how-this-game-rolls:
  - how do I roll to hit
  - what number do I need to hit
  - what are the basics for a new player
  - which books do I need
  - do I want to roll high or low
  - what kind of dice do I need
chapter:ranks-and-learning:
  - how do I learn a new skill
  - how many skills do I get
  - how do I become a martial artist
  - what does each rank give me
  - how do I level up
  - who can specialize
  - can a wizard, thief or priest learn martial arts
  - can I buy a skill twice
  - what does Grand Mastery do
  - what is the difference between Expertise and Specialization
  - what does a skill cost
  - how many proficiency slots does it take
  - how do I buy more techniques
  - what do I start with
  - how do I become a master
  - how do I stop provoking free attacks
  - which classes can use this
chapter:the-round:
  - how many attacks do I get
  - what can I do on my turn
  - can I attack twice
  - what does half an attack mean
  - can I split my attacks between foes
  - when is the fight over
chapter:attacks-and-damage:
  - what happens if I drop to 0 hit points
  - am I dying
  - when do I die
  - how do I heal
  - does a kick do more damage than a punch
  - can I use brass knuckles or gauntlets
  - what if the foe has a weapon and I don't
  - how long am I unconscious
  - how do I knock someone out without killing them
  - is there a cap on my Strength bonus
  - what about negative hit points
  - do magic boots or gloves add to my blows
  - I am out of hit points, am I dead
  - how many hit points come back with rest
  - do I describe which limb I hit with
  - is it bad to fight a swordsman unarmed
  - do spiked boots do real damage
chapter:defending:
  - how do I defend myself
  - how do opposed rolls work
  - who wins if we both hit
  - why does the lower roll win
  - what can I do when I am attacked
  - can I dodge
chapter:throws-and-locks:
  - how does grappling work
  - can I wrestle in armor
  - can I grapple something bigger than me
  - how do I count limbs in a lock
  - can I fight others while holding someone
chapter:touches:
  - how do pressure point attacks work
  - do touches work on undead
  - can I wear gloves
  - where does my touch land
chapter:example-fight:
  - show me a fight being played
  - is there an example of combat
term:ability-check:
  - how do I roll under a stat
term:armor-class:
  - is lower AC better
  - how does armor class work
  - how hard am I to hit
term:attack-of-opportunity:
  - do I provoke when I punch an armed foe
  - when does the foe get a free attack
  - can I make opportunity attacks unarmed
  - does a swordsman get a free swing when I attack barehanded
term:block:
  - can I parry an attack
  - does blocking use up an attack
term:called-shot:
  - can I aim for the head
  - what is the penalty to target an arm or leg
  - can I pick where I hit
  - how hard is it to hit a specific spot
term:character-point:
  - what do I spend points on
  - can I buy more skills
term:critical-hit:
  - how do crits work
  - what do I need to roll for a critical
  - do I double damage on a crit
  - what is my crit range
  - I rolled an 18 or 19, is it a crit
  - how much extra damage does a crit do
term:full-defense:
  - what if I do nothing but defend
term:jump-proficiency:
  - how far can I jump
term:knockdown:
  - how do I knock someone down
  - can a punch knock a foe over
  - what is the knockdown die
  - how do I avoid being knocked down
  - does a hit make them fall
  - does the foe get a save to stay standing
term:maximum-press:
  - how much can I lift
  - is the foe too heavy to throw
term:natural-roll:
  - does a 20 always hit
  - what happens if I roll a 1
  - can I fumble
term:nerve-touch:
  - do nerve strikes work on undead or golems
  - who is immune to touches
  - can I paralyze a skeleton, zombie or ooze
term:off-hand-attack:
  - can I attack with both hands
  - what is the penalty for two weapons
  - can I attack twice
  - can I dual wield
  - do I get a second punch with my other hand
term:opposed-roll:
  - who wins a tie
  - what if we both hit or both miss
  - does the higher or lower roll win
  - we rolled the same number
  - how is a contested roll decided
term:paralyzed:
  - what can I do while paralyzed
  - what bonus do I get against a helpless foe
term:pinned:
  - can I escape a pin
  - how long can I hold someone down
term:primary-attack:
  - which attacks are my main ones
term:prone:
  - how do I get back up
  - what is the penalty for being on the ground
  - what bonus do I get against a foe who is down
  - I got knocked down, what now
  - does standing up cost an attack or my move
  - can I attack from the floor
  - I was thrown to the ground
term:real-damage:
  - how much of my damage is lethal
  - can I kill with my bare hands
  - how fast does real damage heal
term:saving-throw:
  - how do I make a save
  - which save do I use against a touch
  - how do I resist an effect
term:size-category:
  - what size is an ogre or a human
  - what are the sizes
term:slot:
  - how many skills can I pick
  - how many slots do I get at each rank
term:stunned:
  - can I act while stunned
  - what bonus do I get against a stunned foe
  - how long does a stun last
  - what does a stun do
term:temporary-damage:
  - what happens if I drop to 0 hit points
  - how do I knock someone out
  - how fast does nonlethal damage come back
  - when do I wake up
  - am I dying
  - can punches kill
  - how long does a knocked out foe stay down
  - do bruises heal quickly
  - I am at negative hit points
term:thac0:
  - what number do I need to hit
  - how do I work out my roll against an AC
  - how does THAC0 work
term:touch:
  - can I touch while wearing gloves or gauntlets
  - does a touch do damage
term:tumbling:
  - do I need acrobatics to fall safely
term:whole-body-move:
  - can I put everything into a lock or an escape
  - use all my limbs to break free
table:ranks:
  - what bonuses does my rank give
  - how many attacks per round do I get
  - how much damage does a master do
  - what is my bonus to hit
  - compare the ranks
  - when do I get an extra attack
  - when does my damage die go up
  - how many times can I punch in a round
table:warrior-attacks:
  - when does a fighter get a second attack
  - attacks per round by level
table:damage-shares:
  - how do I split real and temporary damage
  - can I pull my punches
  - what percent of my damage is real
table:armor-penalties:
  - can I do martial arts in armor
  - what is the penalty for plate or chain mail
  - does armor hinder throws and locks
table:sizes:
  - what do I need on the knockdown die
  - can I knock down a giant or a dragon
table:strength-adjustments:
  - what bonus does my Strength give to hit and damage
  - what does 17 Strength add
table:exceptional-strength:
  - what does 18/00 Strength give
  - how does percentile Strength work
table:dexterity-adjustments:
  - what bonus does my Dexterity give
  - does Dexterity improve my AC
  - what is my reaction or missile adjustment
table:warrior-saves:
  - what is a monster's saving throw
  - what number does a fighter need to save at my level
  - saves by Hit Dice
table:attack-modifiers:
  - what penalties apply to my attack
  - what modifies my roll to hit
table:target-modifiers:
  - what bonus do I get for flanking
  - what do I get for attacking from behind
  - bonus against a prone or stunned target
table:throw-modifiers:
  - what modifies a throw
  - does size matter when I throw someone
table:throw-damage:
  - how much damage does a throw do
  - what if I throw someone into a wall or off a height
table:lock-modifiers:
  - what modifies a grapple
  - does size or Strength matter in a lock
  - what bonus do I get for using more limbs
table:whole-body-modifiers:
  - what modifies a full body hold
table:humanoid-location:
  - which body part did I hit
  - roll a random hit location
  - which limb is paralyzed
table:other-location:
  - where did I hit a monster with wings or a tail
  - hit location for an animal or dragon
table:head-effect:
  - what happens if I touch the head
  - which sense does the foe lose
  - can I blind or deafen someone
roll:ability-check:
  - how do I make a Dexterity or Strength check
  - how do I make a skill check
roll:block:
  - how do I block
  - what do I roll to parry
  - can I block a sword with my bare hands
  - how do I stop an attack
  - can I block claws or a bite
  - what AC do I roll against to parry
  - do I have to give up an attack to defend
  - stop a punch
roll:break-lock:
  - can the foe break my hold
  - how do I keep someone locked
  - what happens when the foe struggles
  - how do I get out of a grapple
roll:escape-lock:
  - how do I get out of a grapple
  - someone grabbed me, what do I roll
  - how do I break free of a hold
  - I am stuck in a hold
  - get him off me
  - how often can I try to escape
roll:foe-attack:
  - does the monster hit me
  - how does the GM roll an enemy's attack
  - what if I am attacked from behind
  - what bonus does an armed foe get against me
roll:full-defense:
  - can I spend the round just defending
  - how much AC do I get for going defensive
  - can I dodge
roll:initiative:
  - who goes first
  - what do I roll for turn order
  - is low initiative better
  - do martial artists act sooner
roll:missile-attack:
  - how do I shoot a bow
  - how do I throw a dagger
  - does Dexterity help with arrows
roll:strike:
  - how do I punch or kick
  - how much damage does a punch do
  - how do I attack
  - what do I roll for an unarmed attack
  - can I headbutt, knee or elbow
  - do I add Strength to punch damage
  - what die do I roll for a kick
  - a basic attack
roll:surprise:
  - are we ambushed
  - what do I roll to avoid being caught off guard
roll:weapon-attack:
  - how do I attack with a sword
  - what bonus does a weapon get against an unarmed foe
  - do martial arts help with weapons
maneuver:advanced-throw:
  - can I throw one enemy into another
  - use a foe as a missile
maneuver:all-around-sight:
  - how do I avoid being flanked or backstabbed
  - eyes in the back of my head
  - be harder to surprise
  - cancel the bonus for attacking me from behind
maneuver:arrow-parry:
  - can I catch or deflect an arrow
  - block a thrown knife
  - defend against ranged attacks
  - an archer is shooting at me
  - swat a dart or bolt out of the air
maneuver:atemi:
  - how do I do more damage
  - can I hit harder
  - raise my unarmed damage
  - how many times can I take the damage bonus
maneuver:back-attack:
  - can I hit someone behind me
  - a mule kick at a foe on my flank
maneuver:basic-lock:
  - how do I grab someone
  - put someone in an armbar or a hold
  - how do I pin or restrain a foe
  - can I choke someone
  - can I break an arm or disarm with a lock
  - how does grappling work
  - do I need to block or throw first to get a lock
  - what can I do to someone I am holding
  - can I hurt a foe in a lock
  - twist an arm behind their back
maneuver:basic-parry:
  - how do I get better at blocking
  - a bonus to parry
maneuver:basic-throw:
  - how do I throw someone
  - how far can I throw a foe
  - a judo throw
  - how do I trip or slam someone
  - can I throw an ogre
  - does a thrown foe land prone
  - throw someone across the room
  - what happens if my throw fails
maneuver:crushing-blow:
  - can I break down a door
  - punch through a wall
  - smash boards, bricks or objects
  - can I damage a structure
  - kick in a gate or shatter stone
maneuver:death-blow:
  - can I get an automatic crit
  - a finishing move
  - give up an attack for one big hit
  - kill in one blow
maneuver:disabling-touch:
  - can I paralyze the whole body
  - freeze a foe completely
maneuver:evade:
  - how do I get a better AC without armor
  - be harder to hit
  - get better at dodging
maneuver:fall:
  - how much damage does a fall do
  - can I take less falling damage
  - land safely from a height
  - slow fall
  - I fell in a pit or off a roof
maneuver:flying-kick:
  - leap at someone and kick
  - which kick does more damage
maneuver:instant-stand:
  - can I get up without losing an action
  - spring back to my feet
maneuver:iron-skin:
  - can I get natural armor
  - toughen my body
  - how do I get a better AC without armor
  - does it stack with armor
maneuver:leap:
  - can I jump without a running start
  - a standing jump
maneuver:pain-touch:
  - can I put a foe in agony
  - weaken a foe with a pressure point
  - give the foe penalties
maneuver:paralyzing-touch:
  - can I paralyze an arm or a leg
  - make a limb go numb
  - disable the sword arm
maneuver:parry-all:
  - can I block more than one attack
  - defend against several foes
  - what do I do when surrounded
maneuver:parry-all-arrows:
  - can I block a whole volley
  - deflect every arrow in a round
maneuver:prone-fighting:
  - can I fight while lying down
  - attack from the floor with a smaller penalty
maneuver:speed:
  - how do I get an extra attack
  - can I attack twice
  - a flurry of blows
  - attack faster
maneuver:sticking-touch:
  - keep a hand on the foe to read their moves
  - chi sao or wing chun trapping
  - can I fight blind by feel
maneuver:stunning-touch:
  - how do I stun someone
  - a stunning fist
  - make a foe lose a round
  - does the foe get a save against a stun
maneuver:whole-body-lock:
  - can I hold two foes at once
  - immobilize someone completely
  - pin the whole body
  - a full nelson
