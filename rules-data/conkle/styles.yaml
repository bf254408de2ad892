aikido:
  name: Aikido
  text: A defensive art of locks, throws and safe falls. It teaches no punch or kick beyond the basic ones.
  maneuvers:
    - jump
    - breakfall
    - disengage
    - dislocate-limb
    - grappling-defense
    - joint-break
    - joint-lock
    - throw
    - kick-defense
    - missile-deflection
    - punch-defense
    - weapon-block
    - evasion
  stated_total: 30

commando-training:
  name: Commando Training
  text: A soldier's short course in taking a weapon away, bringing the foe down and keeping them quiet.
  maneuvers:
    - disarm
    - {maneuver: sword-hand, price: 3}
    - choke-hold
    - grappling-defense
    - throw
    - choke-throw
    - flying-tackle
    - kick-defense
    - punch-defense
  stated_total: 20
  also_allows: [jump]
  rulings:
    - source: Sword Hand costs 3 in Commando Training, but 4 in the maneuver table and in three other styles.
      ruling: Commandos pay 3 XP for Sword Hand.
      why: The package price of 20 depends on it.
      at_table: no
    - source: Commando Training teaches Choke Throw and Flying Tackle, but not Jump, which both require.
      ruling: A commando may buy Jump for 1 XP. The package still costs 20.
      why: Otherwise two of the style's own maneuvers could never be learned.
      excuses: [style-prerequisite]

karate:
  name: Karate
  text: A striking art with a wide choice of punches and kicks, hard blocks, and no grabs or throws.
  maneuvers:
    - jump
    - kippup
    - atemi-strike
    - disarm
    - knuckle-fist
    - phoenix-eye-fist
    - spinning-back-fist
    - sword-hand
    - double-kick
    - flying-kick
    - foot-sweep
    - reverse-front-kick
    - roundhouse-kick
    - spinning-thrust-kick
    - deflecting-punch
    - kick-defense
    - maka-wara
    - punch-defense
    - weapon-block
    - displacement
    - evasion
  stated_total: 56

kung-fu:
  name: Kung Fu
  text: The broadest style and the most expensive, with maneuvers from every group.
  maneuvers:
    - jump
    - breakfall
    - drunken-monkey-roll
    - kippup
    - atemi-strike
    - disarm
    - grab-punch
    - haymaker
    - knuckle-fist
    - phoenix-eye-fist
    - spinning-back-fist
    - sword-hand
    - axe-kick
    - double-kick
    - flying-kick
    - foot-sweep
    - iron-broom
    - {maneuver: reverse-front-kick, price: 3}
    - roundhouse-kick
    - spinning-thrust-kick
    - choke-hold
    - disengage
    - dislocate-limb
    - fighting-hold
    - grappling-defense
    - joint-lock
    - throw
    - choke-throw
    - deflecting-punch
    - kick-defense
    - maka-wara
    - missile-deflection
    - punch-defense
    - weapon-block
    - displacement
    - evasion
  stated_total: 93
  rulings:
    - source: The Kung Fu package is priced at 93, but its 36 maneuvers add up to 96.
      ruling: The Kung Fu package costs 96 XP.
      why: No other style gives a discount for the package.
      excuses: [style-total]
      at_table: no
    - source: Reverse Front Kick costs 3 in Kung Fu, but 4 in the maneuver table and in Karate.
      ruling: Kung Fu students pay 3 XP for Reverse Front Kick.
      why: A style's own price stands.
      at_table: no

tae-kwon-do:
  name: Tae Kwon Do
  text: A compact style built on kicks, with a few hand strikes for close range.
  maneuvers:
    - jump
    - breakfall
    - disarm
    - elbow-smash
    - sword-hand
    - {maneuver: double-kick, price: 3}
    - flying-kick
    - foot-sweep
    - roundhouse-kick
    - spinning-thrust-kick
    - kick-defense
    - punch-defense
  stated_total: 28
  rulings:
    - source: Double Kick costs 3 in Tae Kwon Do, but 4 in the maneuver table, in Karate and in Kung Fu.
      ruling: Tae Kwon Do students pay 3 XP for Double Kick.
      why: The package price of 28 depends on it.
      at_table: no
    - source: Kick Defense and Punch Defense are listed without a price.
      ruling: In Tae Kwon Do, Kick Defense and Punch Defense cost 1 XP each.
      why: That is their price everywhere else, and it brings the package to the printed 28.
      at_table: no
