stances:
  name: Stances
  heading: Stance
  text: Each level in the matching warrior ability improves the stance's bonus by 1.
  columns:
    bonus: {label: Bonus, type: number}
    applies_to: {label: To}
    forbids: {label: You cannot}
  rows:
    - {id: no-stance, label: No stance, bonus: 0, applies_to: "—", forbids: "—"}
    - {id: offensive, label: Full Offensive, bonus: +3, applies_to: Strike and damage, forbids: "Dodge, cast or run"}
    - {id: concentration, label: Full Concentration, bonus: -6, applies_to: CAST DCs, forbids: "Strike, dodge, parry or run"}
    - {id: defensive, label: Full Defensive, bonus: +3, applies_to: DEF and parry, forbids: "Strike, dodge, cast or move"}
    - {id: reflexive, label: Full Reflexive, bonus: +6, applies_to: Dodge, forbids: "Strike, parry, cast or run"}

called-shot-targets:
  name: Called shot targets
  heading: Target
  diagram: body
  text: The part is disabled for 1 minute for every full {@weapon-strike.minutes.be.2} points of damage, and the foe loses no hit points.
  columns:
    penalty: {label: To strike, type: number}
    effect: {label: While it is disabled}
  rows:
    - {id: no-call, label: No called shot, penalty: 0, effect: "—"}
    - {label: Legs, penalty: -6, effect: "[[spd]] falls to a quarter."}
    - {label: Arm, penalty: -8, effect: "Bonuses are halved for strikes, parries and skills that use that arm."}
    - label: Head
      penalty: -10
      effect: Blind, deaf or mute (the DM picks one). SPD falls to a quarter and bonuses are halved. No spells or special abilities.

scatter:
  name: Where a dropped weapon lands
  aliases: [scatter, random direction]
  dice: 1d8
  heading: Direction
  rows:
    - {range: 1, label: North}
    - {range: 2, label: Northeast}
    - {range: 3, label: East}
    - {range: 4, label: Southeast}
    - {range: 5, label: South}
    - {range: 6, label: Southwest}
    - {range: 7, label: West}
    - {range: 8, label: Northwest}
  rulings:
    - source: A d8 gives the direction, but its faces are not assigned.
      ruling: On the d8 for a dropped weapon, 1 is north, and the numbers run clockwise.
      why: A square has eight neighbors.
      at_table: no

mishaps:
  name: Mishaps
  aliases: [fumbles, critical failure examples]
  heading: Natural 1 on a
  text: These are suggestions. The DM may invent another, and it may fall on someone near you.
  columns: {examples: What might happen}
  rows:
    - label: Strike
      examples: >-
        Your weapon may slip and land 10 feet away in a random direction, snap in two, bend so that it deals half damage,
        or fly off and hit a random person within 10 feet.
    - label: Dodge or parry
      examples: You may take the weapon's full damage, take a critical hit, trip and fall, or break the weapon that you parry with.
    - {label: Cast, examples: "Make one roll on the [[spell-failure-table]]."}
    - {label: Skill, examples: You botch the task badly.}
