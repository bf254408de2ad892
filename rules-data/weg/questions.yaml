# For search: each rule, named as in a link, and the questions that it answers.
chapter:how-this-game-rolls:
  - how does a round of combat go
  - how do I attack
  - what do I need to roll to hit
  - how does damage work
  - who wins a tie
  - what if I don't have the skill
  - can I parry a weapon with bare hands
  - does one dodge cover every attack this round
  - what if my dodge rolls lower than the difficulty
  - how many Character Points can I spend on a roll
  - what does armor do
  - what are the basics for a new player
  - can I dodge if I didn't declare it
  - are there critical hits
  - what is the base difficulty if the foe doesn't defend
  - my attack equals his parry, do I hit
  - he has a knife and I am unarmed, what is the modifier
  - can I spend a Force Point and Character Points together
  - do I declare a dodge before the attack is rolled
chapter:using-techniques:
  - how do I use a technique
  - do I name the technique before I roll
  - can I choose the move after seeing the dice
  - does martial arts add damage
  - what is the difference between brawling and martial arts
  - do I add Strength to flat damage
  - do I roll against the difficulty or their parry
  - what can I do while I am held
  - how do claws and horns work
  - how does grappling work
  - do punch and kick count as techniques I know
  - do I have to beat the difficulty or just equal it
  - what if I make the difficulty but the foe parries
  - can a Wookiee use claws with martial arts
chapter:guidelines:
  - do I get a bonus for describing my attack
  - can I try a move that I haven't learned
  - can I spend Character Points on martial arts
  - can I use a Force Point on a technique
  - does each technique count as an action
  - does terrain or surprise matter
  - what advice is there for the GM
  - can I improvise a stunt
  - does good roleplaying make a roll easier
  - what if I don't know the technique
  - does a slippery floor help
chapter:counterattacks:
  - when do I get to hit back
  - can I counter a counter
  - can the foe dodge my counterattack
  - does a counterattack cost an action
  - can I counter a blaster shot
  - does armor earn a counterattack
  - what do I get for a successful parry
  - I blocked, do I get a free hit
  - does a dodge let me strike back
  - how many counterattacks can I make
  - can I counter with any technique or a weapon
chapter:learning-techniques:
  - how do I learn a new technique
  - how many techniques do I know
  - how many moves do I start with
  - what does it cost to raise martial arts
  - how do I level up
  - do techniques have prerequisites
  - can I learn all the techniques
  - do I need a teacher
  - how fast can I improve
  - how good is a master
  - when do I get my next move
  - how many Character Points is a pip
  - how do I become a martial artist
  - can I raise a skill twice between adventures
  - can I pick any technique
chapter:example-fight:
  - show me a fight being played
  - is there an example of combat
term:action:
  - can I attack twice
  - how many actions do I get in a round
  - what is the penalty for doing several things
  - can I attack and dodge in the same round
  - does a parry count as an action
  - how many things can I do at once
  - can I punch and kick in one round
  - how many dice do I lose for a third action
  - can I hit two different foes
term:character-point:
  - can I add dice after I roll
  - can I boost a bad roll
  - can I reroll
  - what do I spend experience on
  - can I spend Character Points on martial arts
  - how many points can I burn on one roll
  - can I spend experience to soak or dodge
term:counterattack:
  - can I hit back after a parry
  - what is a counter
term:dark-side-point:
  - what happens if I call on the dark side
  - can I use anger to boost a roll
  - DSP
term:die-code:
  - what does 4D mean
  - how do I read a dice code
  - what kind of dice do I need
  - how many dice do I roll
term:difficulty:
  - what number do I need to beat
  - do I succeed if I equal the difficulty
term:fighting-style:
  - can other schools of combat counterattack
term:force-point:
  - how do I double my dice
  - what does a Force Point do
  - does a Force Point double damage
  - when do I declare a Force Point
  - can I use the Force in a fight
term:free-attack:
  - is there an attack of opportunity
  - does a free attack cost a die
term:held:
  - what can I do while grappled
  - can I dodge while I am held
  - someone grabbed me, what happens
  - can I attack while pinned
term:incapacitated:
  - how long am I unconscious
  - when do I wake up
  - I was knocked out, what now
term:martial-arts:
  - which skill do I roll for techniques
  - what attribute is martial arts under
  - what is brawling
term:melee-combat:
  - which skill do I use with a sword or knife
term:mortally-wounded:
  - am I dying
  - how long until I die
  - how do I save a dying friend
  - can first aid stabilize someone
  - am I bleeding out
term:off-balance:
  - what happens if I miss a flying or spinning kick
  - why does the foe get a free attack when I miss
term:opposed-roll:
  - who wins a tie
  - what happens when we both roll
term:personal-growth:
  - can I train without a teacher
  - how do I improve skills between adventures
term:pip:
  - what is the plus after the dice
  - how many pips make a die
term:prone:
  - how do I get back up
  - I got knocked down, what now
  - does standing up take an action
  - what happens when I am on the ground
  - how long do I stay down
  - I was thrown or swept to the floor
term:reaction:
  - how do I defend myself
  - can I act on the foe's turn
  - does dodging use an action
  - can I change my mind and block
term:special-exception:
  - can a failed reaction earn a counterattack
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
term:wild-die:
  - what happens when I roll a six
  - what happens if I roll a 1
  - do sixes explode
  - why is one die a different color
  - can I fumble
  - does the wild die count for damage
  - do I reroll a 6
term:wounded:
  - what is the wound penalty
  - can I still fight when wounded
  - do I fall when I am wounded
  - how do I heal a wound
  - how many dice do I lose for injuries
  - do I lose my action when I am wounded
table:difficulties:
  - what number is Moderate
  - what difficulty should the GM set
  - what are the numbers for Easy, Difficult and Heroic
  - how hard is a task
  - what do I need to roll
table:wound-levels:
  - how badly am I hurt
  - how much damage does it take to kill someone
  - are there hit points
  - damage beat my Strength roll, what now
  - how do I read the damage result
  - how do I knock someone out
  - when does a character die
  - I beat his soak by 5, what happens
  - what if damage equals resistance
  - how much damage is a stun, a wound or a kill
  - what if my soak is higher than the damage
  - when is someone out of the fight
table:repeated-wounds:
  - what if I am wounded again
  - do wounds add up
  - what does a second wound do
  - how many wounds can I take
  - hit while already incapacitated
table:wound-track:
  - what is my new wound level after another hit
  - how do I track my health
table:roll-modifiers:
  - what penalties apply to my roll
  - how many dice do I lose
  - do wound penalties apply to damage or soak
table:learning-costs:
  - how many Character Points does it take to learn everything
  - how long does it take to master martial arts
  - total cost to max out
roll:break-free:
  - how do I get out of a grapple
  - someone grabbed me, what do I roll
  - how do I escape a hold or a pin
  - I am stuck in a bear hug or a headlock
  - get him off me
  - how often can I try to escape
roll:counterattack:
  - what do I roll to hit back
  - roll my free attack after a parry
roll:damage-roll:
  - I got hit, what do I roll
  - how do I soak damage
  - how does armor reduce damage
  - how do I roll damage
  - how much damage do I take
  - does stormtrooper armor protect against a punch
  - what do I resist damage with
roll:initiative:
  - who goes first
  - what do I roll for turn order
  - which side acts first
  - can we choose to go last
  - do we roll for order every round
  - is initiative Perception or Dexterity
roll:keep-a-hold:
  - how do I keep someone held
  - do I roll every round to hold on
  - stop the foe from escaping my grip
roll:full-reaction:
  - what is a full dodge or full parry
  - what if I do nothing but defend
  - can I give up my attack to defend better
  - go all out on defense
roll:parry-or-dodge:
  - can I parry twice in a round
  - how do I dodge
  - how do I block a punch
  - how do I defend myself
  - how do I avoid being shot
  - should I parry or dodge
  - how do I avoid being hit
  - someone is shooting at me
  - stop a punch
  - which skill do I defend with
roll:skill-roll:
  - how do I make a skill check
  - roll some dice against a difficulty
roll:survival-roll:
  - am I dying
  - what do I roll to stay alive
  - are there death saves
  - do I die this round
roll:weapon-attack:
  - how do I attack with a sword or knife
  - how much damage does a melee weapon do
  - hit someone with a club
maneuver:blind-fighting:
  - can I fight in the dark
  - what if I can't see my foe
  - fight while blinded
  - find an invisible foe
  - the lights went out
  - fight in smoke or with my eyes closed
maneuver:disarm:
  - how do I take away a weapon
  - can I knock the blaster out of their hand
  - make someone drop what they hold
maneuver:elbow-smash:
  - hit with my elbow
maneuver:flip:
  - someone grabbed me from behind
  - throw off a foe who is on my back
maneuver:flying-kick:
  - leap at someone and kick
  - what if my jump kick misses
  - which kick does the most damage
maneuver:foot-sweep:
  - how do I trip someone
  - kick their legs out
  - keep a foe on the ground for the round
maneuver:headbutt:
  - can I attack while tied up or held
  - hit someone with my head
  - fight with my hands cuffed
maneuver:hold-grapple:
  - how do I grab someone
  - how do I pin or restrain a foe
  - how does grappling work
  - can I choke someone
  - capture someone without hurting them
maneuver:instant-knockdown:
  - how do I knock someone down
  - shove a foe to the ground
  - tackle someone
maneuver:instant-stand:
  - can I get up faster
  - spring back to my feet after being tripped
maneuver:instant-stun:
  - how do I stun someone
  - knock the wind out of them
  - stun without rolling damage
maneuver:instant-wound:
  - which attack ignores armor
  - how do I hurt someone very tough
  - wound automatically with no damage roll
  - skip the foe's soak roll
maneuver:kick:
  - how much damage does a kick do
  - can I kick without training
  - a basic kick
maneuver:multiple-strikes:
  - can I hit twice with one action
  - a combo of blows
  - a one-two punch
maneuver:nerve-punch:
  - can I hit a pressure point
  - paralyze or disable an arm or leg
  - how long is a limb numb
  - can I make a called shot
  - knock someone out with one blow
  - give someone a dead arm
  - make them drop a weapon by numbing the hand
maneuver:power-block:
  - can I hurt someone by blocking
  - a block that does damage
  - hurt the attacker's arm when I parry
maneuver:punch:
  - how much damage does a punch do
  - how do I punch someone
  - a basic attack without training
maneuver:reversal:
  - can I turn a hold around
  - escape a grapple and grab them back
  - use martial arts to get out of a hold
maneuver:shoulder-throw:
  - how do I throw someone
  - a judo throw
  - slam a foe to the ground
maneuver:silent-strike:
  - how do I take out a guard quietly
  - sneak up and knock someone out
  - a stealth kill from behind
  - can I kill in one blow
  - drop a stormtrooper without raising the alarm
  - can an unaware foe defend
maneuver:spinning-kick:
  - a roundhouse kick
  - what if my spin kick misses
maneuver:weapon-block:
  - can I block a sword with my bare hands
  - how do I defend against a knife
  - fight an armed foe while unarmed
