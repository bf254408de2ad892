# For search: each rule, named as in a link, and the questions that it answers.
chapter:the-turn:
  - what can I do when I am attacked
  - is blocking free
  - do I roll a new block for each attack
  - who goes first
  - how does a turn work
  - what order do we act in
  - can I attack twice
  - can I take more than one action in a turn
  - what is the penalty for extra actions
  - how many actions do I get
  - can I attack and block in the same turn
  - can I move and attack
  - do I have to declare my action
  - who declares first
  - why does the slowest fighter go first
  - what if our initiative is tied
  - when does my second action happen
  - can I change my action after declaring
  - which maneuvers can I abort to
  - can I act during someone else's turn
  - how does a round of combat go
  - what are passes
  - how many things can I do at once
  - can I punch and kick in one round
  - can I hit two different foes
  - how many dice do I lose for a third action
  - can I move after I attack
  - we have the same speed, who acts
  - do we announce actions up front
term:initiative:
  - who goes first
  - how do I work out my initiative
  - do I roll for initiative
  - is high or low initiative better
  - who is faster
roll:turn-order:
  - who goes first
  - am I faster than the foe
  - compare our initiative
  - what happens on an initiative tie
term:abort:
  - can I block after I have attacked
  - can I change my mind and block
  - can I switch to a defense after declaring an attack
  - what does it cost to abort
  - can I defend when I already picked an attack
  - emergency dodge at the last second
  - give up my action to defend
  - can I block as a reaction
  - he is about to hit me and I haven't acted, can I still block
  - can I cancel my attack to dodge
  - do I lose my attack if I defend
  - panic block
term:interrupt:
  - can I cut in while the foe is acting
  - can I hit them before their attack lands
  - what is the point of high initiative
  - can I wait and act later
  - is there an attack of opportunity
  - does an interrupted foe still attack
  - I am faster, can I stop his attack
  - can I move away before the blow lands
  - beat someone to the punch
chapter:how-this-game-rolls:
  - how do I attack with a knife
  - can I parry with a weapon
  - how do I attack
  - what do I roll to hit
  - what number do I need to hit
  - how do I roll damage
  - how does damage work
  - who wins a tie
  - what if I don't have the skill
  - what if penalties take me below one die
  - how do I defend myself
  - what does armor do
  - what bonus does a weapon give against an unarmed fighter
  - do wound penalties apply to damage
  - how many Character Points can I spend on a roll
  - what are the basics for a new player
  - are there critical hits
  - can I use this with Star Wars
  - what if my block rolls lower than the difficulty
  - what is the base difficulty if the foe doesn't defend
  - my attack equals his block, do I hit
  - do I add Strength to damage
  - what if my dice pool drops to zero
  - he has a knife and I am unarmed
  - what do I roll without Brawl or Dodge
  - does the defender roll
term:brawl:
  - what is brawl
  - which skill do I attack with
  - what skill do punches and kicks use
  - what is my fighting skill
term:die-code:
  - what does 4D mean
  - how do I read a dice code
  - what is the plus after the dice
  - what are pips
  - what kind of dice do I need
term:wild-die:
  - what happens when I roll a six
  - what happens if I roll a 1
  - do sixes explode
  - why is one die a different color
  - can I fumble
  - does the wild die count for damage
  - do I reroll a 6
term:character-point:
  - can I spend points to add dice
  - can I boost a roll after seeing it
  - what do I spend experience on
  - can I improve a bad roll
  - can I reroll
  - how many points can I burn on one roll
  - can I spend experience to soak or dodge
term:force-point:
  - how do I double my dice
  - what does a Force Point do
  - when do I declare a Force Point
  - can I use a Force Point and Character Points together
term:willpower:
  - how much Willpower do I start with
  - how do I get Willpower back
  - what is Willpower for
chapter:spending-willpower:
  - how fast does Willpower come back
  - what if I run out of Willpower
  - how do I raise my maximum Willpower
  - do I pay Willpower every turn of a hold
  - what costs Willpower
  - how much Willpower do I have
  - can I use a move with no Willpower left
  - can I buy more Willpower
  - how long do I rest to recover Willpower
term:resistance:
  - how do I soak damage
  - what do I roll when I get hit
  - does armor help
roll:resist-damage:
  - I got hit, what do I roll
  - how do I soak a hit
  - how much damage do I take
  - how does armor reduce damage
table:wound-levels:
  - how badly am I hurt
  - how much damage does it take to kill someone
  - what does the damage margin mean
  - are there hit points
  - how do I knock someone out
  - damage beat my Strength roll, what now
  - what does it take to wound
  - how do I read the damage result
  - when does a character die
  - I beat his soak by 5, what happens
  - what if damage equals resistance
  - how much damage is a stun, a wound or a kill
  - what if my soak is higher than the damage
  - how do I win a fight
  - when is someone out of the fight
table:stacking-wounds:
  - what if I am wounded again
  - do wounds add up
  - what does a second wound do
  - how many wounds can I take
  - hit while already incapacitated
  - what is my new wound level after another hit
  - how do I track my health
term:hurt:
  - what counts as taking damage
  - does a stun count as being hurt
term:stunned:
  - how long does a stun last
  - what is the penalty for being stunned
  - how many stuns knock me out
  - do stuns stack
  - how do I get rid of a stun
  - can I act while stunned
  - I am seeing stars, how many dice do I lose
  - stunned several times
  - when does a stun wear off
term:wounded:
  - what is the wound penalty
  - can I still fight when wounded
  - do I fall when I am wounded
  - how do I heal a wound
  - how many dice do I lose for injuries
  - do I lose my action when I am wounded
term:incapacitated:
  - how long am I unconscious
  - when do I wake up
  - I was knocked out, what now
term:mortally-wounded:
  - am I dying
  - how long until I die
  - how do I save a dying friend
  - can first aid stabilize someone
  - am I bleeding out
roll:survival-roll:
  - am I dying
  - what do I roll to stay alive
  - are there death saves
  - do I die this turn
term:killing-damage:
  - is this attack lethal
  - what is the difference between killing and normal damage
  - can I kill with my bare hands
term:knockdown:
  - how do I get back up
  - what is the penalty for being prone
  - can I attack from the ground
  - I got knocked down, what now
  - does getting up take an action
  - what does falling cost me next turn
  - I was thrown or swept to the floor
term:downs-aerial:
  - how do I knock someone out of the air
term:hits-crouching:
  - which jumping attack hits a ducking foe
term:misses-crouching:
  - which attacks can be ducked
term:needs-fallen-foe:
  - can I pin someone who is standing
term:knockback:
  - what happens when I am pushed back
  - do I fall when I am knocked back
term:aerial:
  - can I be hit while I am in the air
  - what does aerial mean
  - can a sweep hit someone who jumps
term:crouching:
  - can I duck under a jumping attack
  - what does crouching do
  - what misses me when I stay low
chapter:position-and-holds:
  - does a throw end a hold
  - can I block while I am held
  - how does grappling work
  - what happens when I am knocked down
  - how do I stand up
  - can a low attack hit a jumping foe
  - how do I knock someone out of the air
  - does a hold do damage every turn
  - can I let go of a hold
  - how do I keep someone held
  - should I get up or stay down
  - which moves are anti-air
  - who wins a tie in a hold
  - can I kick someone who is crouching or jumping
  - what beats a flying kick
  - what beats a sweep
term:sustained-hold:
  - how does grappling work
  - how long does a hold last
  - do I roll to hit again to keep a hold
  - what can I do while I am held
  - what happens when I am grabbed
roll:break-hold:
  - how do I get out of a grapple
  - how do I escape a choke
  - how do I break free of a pin
  - someone grabbed me, what do I roll
  - how often can I try to escape
  - I am stuck in a bear hug or a lock
  - he is choking me, what can I do
  - get him off me
table:hold-bonuses:
  - what helps me keep or escape a hold
  - what bonus does a pin give
table:difficulties:
  - what number do I need to beat
  - how hard is a Moderate task
  - what difficulty should the GM set
  - what are the numbers for Easy, Difficult and Heroic
roll:skill-roll:
  - how do I make a skill check
  - how do I roll an attribute
  - roll some dice against a difficulty
table:missiles:
  - how hard is it to catch an arrow
  - what do I need to catch a bullet
chapter:reading-a-maneuver:
  - what do the numbers on a maneuver mean
  - how do I read the stat block
  - what does a dash under Attack or Damage mean
  - what does the Move column mean
  - why does a maneuver have two damage values
  - what do I add the modifiers to
  - how far can I move while attacking
  - what is the XP on a maneuver
  - what does +0 mean
  - what are a maneuver's requirements
  - does the Attack modifier add to damage
chapter:learning-maneuvers:
  - how do I learn a new maneuver
  - which moves does everyone get for free
  - what do I start with
  - do I need a teacher
  - can I learn moves from another style
  - can I have two styles
  - how do I raise my martial arts skill
  - how do I level up
  - what does a new move cost
  - how do I pick a style
  - what can I do untrained
  - what is the package price
  - what can a beginner do
  - which moves need no training
  - is a specialization cheaper to raise
  - what do I need before I can buy a move
  - how do I make a martial artist
  - what styles are there
  - can I teach myself
term:teaching:
  - who can teach me
  - can I teach another player a maneuver
  - how good must my teacher be
chapter:benchmarks:
  - how do I convert a character from White Wolf
  - convert from Street Fighter or World of Darkness
  - how do dots turn into dice
table:d6-benchmarks:
  - is 4D good
  - how many dice does an average person have
  - how good is my skill
  - how many dice does a master have
table:storyteller-benchmarks:
  - what is a Storyteller rating worth in D6
  - convert dots to dice
chapter:example-fight:
  - show me a fight being played
  - is there an example of combat
style:aikido:
  - which style is defensive
  - which style is best for throws and locks
  - a soft style
style:commando-training:
  - which style suits a soldier
  - military combat training
  - special forces style
style:karate:
  - which style is best for punching
  - a hard striking style
style:kung-fu:
  - which style has the most moves
  - which style is the most expensive
  - Shaolin or wushu
style:tae-kwon-do:
  - which style is best for kicking
  - what does taekwondo teach
  - TKD
maneuver:aerial-throw:
  - can I throw someone in midair
  - grab a jumping foe out of the air
maneuver:atemi-strike:
  - can I hit a pressure point
  - how do I hurt someone very tough
  - which strike halves their soak
  - does a nerve strike work through armor
maneuver:axe-kick:
  - bring my heel down on someone
  - which jumping attack hits a crouching foe
maneuver:back-roll-throw:
  - fall backward and throw them over me
  - tomoe nage
  - monkey flip
maneuver:backbreaker:
  - can I break someone's back over my knee
  - lift and slam a foe
  - a wrestling slam
  - break the spine
maneuver:backflip:
  - flip away from an attack
  - somersault out of reach
  - an acrobatic dodge
maneuver:bear-hug:
  - can I crush someone in my arms
  - squeeze the foe's ribs
maneuver:block:
  - how do I block
  - how do I defend against a punch or kick
  - what do I roll to parry
  - does one block cover every attack this turn
  - what bonus do I get after blocking
  - how do I avoid being hit up close
  - can I block without declaring it first
  - do I go faster after a block
  - stop a punch
maneuver:breakfall:
  - can I take less damage from a throw
  - how do I land safely
  - roll with a fall
  - ukemi
  - does being thrown hurt less if I know how to fall
  - avoid the penalty for a knockdown
maneuver:choke-hold:
  - how do I choke someone out
  - how long until a choked foe passes out
  - can I keep a guard from calling for help
  - take someone down without hurting them
  - put someone to sleep
  - cut off their air
  - can a choked foe scream or talk
maneuver:choke-throw:
  - leap at someone's throat
  - take a foe down by the neck
  - clothesline
maneuver:deflecting-punch:
  - can I block and hit back
  - is there a counterattack
  - parry a punch and counter
maneuver:disarm:
  - how do I take away a weapon
  - can I knock the knife out of their hand
  - what if my disarm fails
  - where does the weapon land
  - kick the gun out of his hand
  - can I get cut while disarming
maneuver:disengage:
  - can I get a second try to escape a hold
  - twist out of a grip
maneuver:dislocate-limb:
  - pull an arm out of its socket
  - how do I pop my shoulder back in
  - disable a limb
maneuver:displacement:
  - step aside and hit back
  - dodge and counter
  - slip a punch
maneuver:dodge:
  - how do I avoid being shot
  - how do I defend against ranged attacks
  - can I dodge a punch
  - should I dodge or block
  - someone is shooting at me
  - get out of the way of a thrown weapon
maneuver:double-kick:
  - can I kick twice
  - two kicks in one action
maneuver:drunken-monkey-roll:
  - tumble under gunfire
  - roll along the ground to avoid missiles
  - combat roll
maneuver:ducking-punch:
  - punch from a crouch
  - duck under and punch
  - a low blow
maneuver:ear-pop:
  - box someone's ears
  - can I deafen a foe
  - burst eardrums
maneuver:elbow-smash:
  - hit with my elbow
maneuver:evasion:
  - can I move out of reach of an attack
  - back away when attacked
maneuver:eye-rake:
  - can I blind someone
  - poke them in the eyes
  - fight dirty
  - how long is the foe blinded
  - thumb in the eye
  - scratch their face
maneuver:fighting-hold:
  - hold someone and keep hitting them
  - ground and pound
  - punch in a clinch
maneuver:flying-kick:
  - leap across the room and kick
maneuver:flying-tackle:
  - dive at someone and take them to the ground
  - a takedown
  - spear a running foe
maneuver:foot-sweep:
  - how do I trip someone
  - kick their legs out
  - how do I knock someone down
maneuver:grab-punch:
  - which punch can't be blocked
  - how do I get past their guard
  - the foe keeps blocking
  - an unblockable attack
maneuver:grapple:
  - how do I grab someone
  - how do I start a hold
  - can I wrestle without training
maneuver:grappling-defense:
  - how do I stop someone from grabbing me
  - defend against a grab or throw
  - can I get a bonus to escape holds
  - sprawl
maneuver:ground-fighting:
  - can I fight while lying down
  - attack from the floor with a smaller penalty
maneuver:handstand-kick:
  - kick while standing on my hands
  - a capoeira kick
maneuver:haymaker:
  - a big wild swing
  - a wind-up punch that knocks them back
  - which punch hits hardest
maneuver:head-butt:
  - hit someone with my head
maneuver:heavy-kick:
  - what is the basic strong kick
  - kick as hard as I can
maneuver:heavy-strike:
  - what is the basic strong punch
  - how do I punch someone hard
  - a normal punch
maneuver:heel-stamp:
  - kick someone away from me
  - push a foe back to make room
  - a teep or Sparta kick
maneuver:hyper-fist:
  - a flurry of rapid punches
  - can I punch three times
  - many hits with one attack
maneuver:improved-pin:
  - can I pin someone who isn't stunned
  - can I move while pinning
maneuver:iron-broom:
  - can I hit everyone around me
  - sweep several foes at once
  - what do I do when surrounded
maneuver:joint-break:
  - can I break someone's arm
  - snap a bone
  - break a leg
maneuver:joint-lock:
  - put someone in an armbar
  - twist their arm
  - a wrist lock
  - can I attack while my arm is locked
maneuver:jump:
  - can I jump and attack together
  - leap over a projectile
  - how do I become aerial
maneuver:kick-defense:
  - how do I block kicks better
  - defend against a kicker
  - check a kick
maneuver:kippup:
  - can I get up faster
  - spring back to my feet
maneuver:knee-basher:
  - knee someone in the face
  - a Muay Thai clinch with knees
maneuver:knee-strike:
  - hit with my knee
  - knee them in the gut or groin
maneuver:knuckle-fist:
  - a knuckle punch that pushes them back
maneuver:maka-wara:
  - can I hurt someone who hits me
  - iron body conditioning
  - do attackers hurt their hands on me
  - harden my body so punching me hurts
  - damage back to the attacker
maneuver:missile-deflection:
  - can I catch an arrow
  - can I catch or deflect a bullet
  - throw a knife back at them
  - snatch a shuriken from the air
maneuver:neckbreaker:
  - can I snap someone's neck
  - how do I kill someone quickly
  - which move can paralyze
maneuver:phoenix-eye-fist:
  - a one-knuckle punch
  - can I numb or slow a foe
maneuver:pin:
  - how do I hold someone down
  - keep a fallen foe on the ground
  - when can I pin
maneuver:power-uppercut:
  - punch a jumping foe out of the air
  - an anti-air punch
  - dragon punch or shoryuken
maneuver:punch-defense:
  - how do I block punches better
  - defend against a boxer
  - cover up
maneuver:quick-kick:
  - what is the fastest kick
  - a snap kick
  - a light kick
maneuver:quick-strike:
  - what is the fastest attack
  - a fast light punch
  - how do I punch
maneuver:reverse-front-kick:
  - which kick can't be blocked
  - can I feint
  - fake them out and kick
  - an unblockable attack
maneuver:roundhouse-kick:
  - a wide swinging kick
  - a round kick
maneuver:shoulder-smash:
  - charge into someone with my shoulder
  - body check
  - shoulder barge
maneuver:spinning-back-fist:
  - spin and backhand them
  - a spinning punch
maneuver:spinning-thrust-kick:
  - a spinning back kick
  - a spin kick
  - a slow kick for heavy damage
maneuver:sprint:
  - how far can I run
  - how do I run away
  - how fast can I move
  - close the distance
maneuver:sword-hand:
  - which attack ignores armor
  - chop with the edge of my hand
  - a lethal hand strike
maneuver:throw:
  - how far can I throw someone
  - pick up a foe and toss them
  - a hip throw
  - does a thrown foe fall down
  - throw someone across the room
maneuver:two-fisted-smash:
  - hit with both fists
  - a double axe handle
  - an overhead hammer blow
maneuver:weapon-block:
  - can I block a sword with my bare hands
  - how do I defend against a knife
  - fight an armed foe while unarmed
