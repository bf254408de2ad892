# For search: each rule, named as in a link, and the questions that it answers.
chapter:how-this-game-rolls:
  - how does damage work
  - what happens at 0 hit points
  - am I dying
  - who wins a tie
  - what are the basics for a new player
  - what kind of dice do I need
  - how do I heal
  - in what order do I double, halve and subtract armor
  - what do I add to my roll
  - my roll equals his, do I hit
  - I am out of hit points, am I dead
  - how do I work out the damage after armor
  - do I round up or down
chapter:turns:
  - what can I do on my turn
  - how many actions do I get
  - can I move and attack
  - what if our initiative is tied
  - can I drink a potion or use an item
  - how many times can I defend in a round
  - how does a round of combat go
  - when can I change my stance
  - can we kill each other at the same time
  - what can I do when I am attacked
  - when does combat start
  - we rolled the same initiative, who acts
  - does he still hit me if I kill him on the same count
  - how many squares can I walk before I attack
  - can I skip my turn
  - can I keep my stance next turn
  - do I pick my defense before he rolls
  - does moving use my action
chapter:extra-attacks:
  - can I attack twice
  - how do I get more attacks
  - can I keep attacking after a hit
  - does a parried strike earn another attack
  - what if I fail the extra attack roll
  - can I chain hits into a combo
  - can my extra attack go at another foe
  - I hit, do I get to go again
  - is there a limit on attacks in a turn
  - can I cast or move with an extra attack
  - does AGI give me more attacks
chapter:spells:
  - how does magic work
  - can I cast two spells in a turn
  - can I dodge a spell
  - what does the second spell cost
  - can I dual cast an area spell
  - does casting take my whole turn
  - do I save against damage or the status first
chapter:called-shots:
  - can I aim for the head
  - can I target an arm or a leg
  - how do I cripple someone without killing them
  - how long does a limb stay disabled
  - does a called shot do damage
  - what if my called shot is parried
  - what does a disabled arm do
  - can I stop a mage from casting
  - hit the legs to slow someone down
  - disable the sword arm
chapter:criticals:
  - what happens on a natural 20
  - what happens if I roll a 1
  - can I dodge or parry a crit
  - can spells or skills crit
  - can I reroll a bad roll
  - how do I spend SP
  - how much damage does a crit do
  - does a 20 always hit
  - what does a critical spell do
  - can I reroll a fumble
  - what do I get for a crit
chapter:example-fight:
  - show me a fight being played
  - is there an example of combat
term:ac:
  - what does armor do
  - does armor make me harder to hit
  - how do I reduce damage
  - does my armor subtract from damage
term:aegis:
  - which shields can't bash
term:attack-bonus:
  - what do I add to hit
  - what do I add to a parry
term:called-shot:
  - can I make a headshot
  - can I pick where I hit
term:cast-dc:
  - what do I need to roll to cast a spell
term:critical-failure:
  - what happens if I roll a 1
  - can I fumble
term:critical-hit:
  - what happens on a natural 20
  - do I double damage on a crit
term:dc:
  - what number do I need to beat
  - do I succeed if I equal the DC
term:def:
  - how do I soak damage
  - what is the difference between DEF and AC
  - is there damage reduction
term:dm:
  - who runs the game
term:dual-cast:
  - can I cast twice
  - two spells at once
term:extra-attack:
  - can I attack twice
  - how many attacks do I get
term:natural-roll:
  - does my bonus count toward a natural 20
term:ndam:
  - what do I add to shield damage
term:off-hand:
  - can I dual wield
  - how do I fight with two weapons
  - what is the penalty for my left hand
  - can I attack with a second weapon without the skill
term:pe:
  - what do spells cost
  - is there mana
term:prone:
  - I got knocked down, what now
  - how do I get back up
  - what happens when I am on the ground
  - can I attack while prone
term:reaction:
  - how do I defend myself
  - how many reactions do I get
  - does defending cost an action
  - what are my options when attacked
  - should I dodge or parry
  - can I defend against every attack
  - several foes attack me at once
  - can I both dodge and parry
term:run:
  - how far can I sprint
  - how do I run away
  - can I run and attack
term:save:
  - how do I make a saving throw
  - what do I roll to resist
term:sever:
  - can I crit on a 19
  - how do I widen my crit range
term:size-class:
  - does size matter
  - how big is Large
term:skill-bonus:
  - which stat do I add to a roll
  - what are AGI, STR and CON
term:sp:
  - can I reroll
  - how do I earn SP
  - are there luck or hero points
  - what can I spend SP on
  - can I roll again after a miss
term:spd:
  - how far can I move
  - how many squares can I go
term:spell-failure-table:
  - what happens when I fumble a spell
  - can a spell backfire
term:spell-introduction:
  - where are the spells explained
term:st:
  - can my armor break
  - does armor wear out
  - armor durability
  - does my armor take damage when I block
term:stance:
  - how do stances work
  - does a stance take an action
  - how long does a stance last
  - when can I switch stance
term:status-save:
  - how do I resist poison or sleep
  - save against a spell's condition
term:stunned:
  - what can I do while stunned
  - what does a stun do
  - can I dodge while stunned
table:stances:
  - which stance should I use
  - compare the stances
  - what can't I do in each stance
  - what bonus does each stance give
  - can I dodge or parry in a stance
  - can I move or cast in a stance
table:called-shot-targets:
  - what is the penalty for a headshot
  - what is the penalty to aim at an arm or the legs
  - what does a disabled head, arm or leg do
table:scatter:
  - where does a disarmed weapon go
  - which way does my sword fly
table:mishaps:
  - what goes wrong on a fumble
  - is there a fumble table
  - ideas for a natural 1
roll:called-shot:
  - roll an aimed attack
  - go for the head, an arm or the legs
roll:dual-cast:
  - roll a second spell
  - how much PE does dual casting cost
roll:extra-attack-check:
  - what do I roll to attack again
  - what is the DC for a second or third attack
roll:initiative:
  - who goes first
  - what do I roll for turn order
  - do we roll initiative every round
  - what do I add to initiative
roll:movement:
  - how far can I move
  - how many squares can I go in a turn
  - how fast am I with disabled legs
roll:multiple-attacks:
  - roll all my attacks at once
  - roll a whole chain of strikes
roll:skill-check:
  - how do I use a skill
  - how do I make an ability check
roll:spell-save:
  - how do I resist a spell
  - can I dodge a fireball
  - how do I defend against magic
  - do I take half damage if I save
maneuver:bull-rush:
  - how do I push someone over
  - knock a foe down without rolling to hit
  - tackle someone
  - what does the foe roll to stay standing
  - slam into someone with my body
maneuver:cast-spell:
  - how do I cast a spell
  - what do I roll for magic
  - what if my spell fails
  - do I have to roll to hit with a spell
  - can I cast with a disabled head
maneuver:charge:
  - can I run at someone and knock them down
  - what if my charge fails
  - how far can I charge
  - can I trip someone who charges me
  - does a charge do damage
  - what is the difference between a charge and a bull rush
maneuver:disarm:
  - how do I take away a weapon
  - can I knock the sword out of their hand
  - how long does it take to pick up my weapon
  - I was disarmed, how do I get my weapon back
  - can I disarm a bigger foe
maneuver:dodge:
  - how do I avoid an attack completely
  - do I have to move when I dodge
  - can I dodge when cornered or surrounded
  - what do I roll to get out of the way
  - do I need room to dodge
  - which stat do I dodge with
  - can I dodge an arrow
maneuver:full-concentration-stance:
  - how do I make spells easier to cast
  - which stance is for a mage
  - can I focus on casting
maneuver:full-defensive-stance:
  - what if I do nothing but defend
  - which stance is for a tank
  - how do I get a bonus to parry and DEF
maneuver:full-offensive-stance:
  - how do I do more damage
  - can I trade defense for attack
  - how do I get a bonus to hit
  - fight recklessly
maneuver:full-reflexive-stance:
  - how do I get a bonus to dodge
  - which stance is for evasion
maneuver:nothing:
  - what if I don't defend
  - can I just take the hit
  - do I roll to hit a sleeping or tied-up foe
  - what if I can't move or react
  - attack someone who is paralyzed or unconscious
  - is a helpless foe hit automatically
maneuver:parry:
  - how do I block an attack
  - do I still take damage if I parry
  - how do I block with a shield
  - does parrying damage my armor
  - what does a shield do
  - does blocking stop the whole blow
  - how much damage gets through a parry
  - what is the difference between a parry and a dodge
maneuver:shield-bash:
  - can I hit someone with my shield
  - how do I stun someone
  - attack with a shield
maneuver:simo-strike:
  - can I hit back instead of defending
  - is there a counterattack
  - can we both hit at the same time
  - take the hit and hit him too
  - what if my counter fails
maneuver:slam-attack:
  - can I stun with a greatsword
  - what can a two-handed sword do
  - how do I stun someone
  - hit with the flat or the pommel
maneuver:striking:
  - how do I attack
  - what do I roll to hit
  - a basic attack with my sword or bow
  - how do I attack with my off hand
  - how much damage do I do
  - does the defender roll against my attack
  - how do I shoot a bow
maneuver:trip:
  - how do I knock someone down
  - sweep their legs
  - can I trip something bigger than me
  - stop a running foe
