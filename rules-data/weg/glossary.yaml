martial-arts:
  name: martial arts
  aliases: ["brawling: martial arts", specialization]
  text: A specialization of the brawling skill, which falls under Strength. You roll it for every technique.
die-code:
  name: die code
  aliases: [dice code]
  text: A number of six-sided dice and a bonus. For 4D+2, add up four dice and then add 2.
pip:
  name: pip
  aliases: [pips]
  text: The +1 or +2 of a die code. Skills rise one pip at a time, and the third pip becomes a die.
wild-die:
  name: wild die
  text: |
    {'Not used in this book, so every die is an ordinary one.' if wild_die == 'off'
    else 'One die of every roll. On a 6, throw it again and add, for as long as it shows 6.'}
    {'On a first throw of 1, remove it along with your highest other die.' if wild_die == 'cancel'
    else 'A first throw of 1 counts, and the GM may add a complication.' if wild_die == 'add' else ''}
difficulty:
  name: difficulty
  aliases: [difficulty number]
  text: The number that your total must equal or beat. The GM picks it from the range of a [[difficulties|level]].
opposed-roll:
  name: opposed roll
  text: >-
    Both sides roll and the higher total wins. Unless a technique says otherwise, a tie goes to {ties}. In a hold, the
    holder is the attacker.
action:
  name: action
  aliases: [multiple actions, multiple action penalty, dice action]
  text: |
    One thing that you do in a round, such as a technique or a reaction. Each action after the first puts all of your
    skill and attribute rolls in that round at {@roll-modifiers.several-actions.add.1}. Count your actions before you roll the first.
free-attack:
  name: free attack
  text: An attack that is not counted as an action, so it costs no die. The penalty for your other actions still applies to it.
reaction:
  name: reaction
  aliases: [reaction skill, parry, dodge]
  text: |
    A dodge, parry or technique used in answer to the foe's action. It is one more action, unless you kept one for defense. If it works
    against a melee attack, it earns a [[term:counterattack]].
counterattack:
  name: counterattack
  aliases: [counter, counter-attack]
  text: |
    One immediate [[free-attack]] on a foe whose melee attack you stopped with a reaction. They can defend only if
    they kept an action for it, and they can never counter it.
force-point:
  name: Force Point
  aliases: [FP]
  text: |
    Spend one before you roll to double your skills and attributes for the round, pips included. Damage dice that
    come from a technique are not doubled. Subtract penalties after doubling.
dark-side-point:
  name: Dark Side Point
  aliases: [dark side]
  text: What you gain by calling on the dark side, which boosts your rolls just as a [[force-point]] does.
character-point:
  name: Character Point
  aliases: [CP]
  text: Points that buy improvements. Spent after the dice, each adds a die to a roll, but never to a martial arts roll.
prone:
  name: prone
  aliases: [knocked down, tripped]
  text: On the ground. You cannot leap, spin, throw a foe over your shoulder or start a hold. Wait one round to get up, or get up sooner by counting it as one more [[action]].
held:
  name: held
  aliases: [grappled, pinned]
  text: >-
    Kept immobile in a grip. Once a round the two sides roll Strength, and the captive gets free with a total that
    {to_win('defender').verbs} the holder's. A captive cannot parry or dodge, and attacks only with a technique that works while held.
off-balance:
  name: off balance
  text: Left open by a failed kick. The foe may make one [[free-attack]] at once.
stunned:
  name: stunned
  aliases: [stun]
  text: |
    At −1D for this round and the next. Each stun stays on a tally for 30 minutes, or until a minute's rest. When the
    tally equals the whole dice of Strength, the character is out cold for 2D minutes.
wounded:
  name: wounded
  aliases: [wound, wounded twice]
  text: |
    Falls prone, takes no more actions this round, and is at −1D until healed. A second wound does the same and makes
    it −2D. A third leaves the character [[incapacitated]].
incapacitated:
  name: incapacitated
  text: |
    Prone, unconscious for 10D minutes, and unable to act until healed. Being wounded or incapacitated again leaves
    the character [[mortally-wounded]].
mortally-wounded:
  name: mortally wounded
  text: |
    Prone and unconscious. At the end of each round roll {@survival-roll.survival.dice}. The character dies if it is
    less than the number of rounds spent this way. A Moderate first aid roll stops these rolls.
melee-combat:
  name: melee combat
  text: The base game's skill for attacking with a hand weapon.
  external: yes
personal-growth:
  name: Personal Growth
  aliases: [self-taught]
  text: The general rules for improving skills between adventures, including the slower pace of a student with no teacher.
  external: yes
fighting-style:
  name: Fighting Style
  text: A school of combat from outside these rules. One that fights at melee range can give and receive counterattacks.
  external: yes
special-exception:
  name: Special Exception
  text: A note in a reaction's own rules that changes when it earns a counterattack.
  external: yes
