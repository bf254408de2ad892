# A tiny game to make your own. The name of this folder is its id.
name: My Game
summary: Roll a d20 and your skill against the foe's defense.

kinds: {punch: Punches}   # groups of maneuvers

stats:   # what each maneuver lists
  xp: {label: XP}
  accuracy: {label: Accuracy}
  damage: {label: Damage, type: dice}
learning: {cost: stats.xp, unit: XP}

inputs:   # what a player sets before rolling
  skill: {label: Skill, called: your skill, default: 3, whose: you, main: yes}
  defense: {label: Defense, default: 12, whose: you}
  hit_points: {label: Hit points, default: 10, min: 1, whose: you}
  foe_defense:
    label: Foe's defense
    called: the foe's defense
    default: 12
    whose: foe
    main: yes
    foe_stat: defense
    fill: foe.defense   # between two fighters, nobody has to type it

condition:   # what a fighter keeps from one roll to the next
  health: {label: Health, default_from: you.hit_points, min: 0, max: you.hit_points, shown_when: yes}
fight:
  out: you.health == 0

outcomes:   # how a roll can end
  miss: {label: Miss, success: no}
  hit: {label: Hit, success: yes}

steps:   # the roll of every maneuver that has no steps of its own
  - roll: attack
    dice: 1d20
    against: foe_defense
    modifiers:
      - {add: skill, for: Skill}
      - {add: stats.accuracy, for: Accuracy}
  - {outcome: miss, when: attack < foe_defense}
  - {roll: damage, dice: stats.damage}
  - {effect: foe.health, add: -damage}
  - {outcome: hit, say: "The foe takes {damage} damage."}
