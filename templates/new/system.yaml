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
  foe_defense: {label: Foe's defense, called: the foe's defense, default: 12, whose: foe, main: yes}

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
  - {outcome: hit, say: "The foe takes {damage} damage."}
