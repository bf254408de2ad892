martial-arts-roll:
  name: Martial arts roll
  steps:
    - roll: skill
      label: Martial arts
      called: your total
      worked: Roll
      dice: martial_arts
      wild: wild_die
      against: difficulty
      if_no_dice: no-dice
      reads: &roll-against >-
        Roll your martial arts against the difficulty, usually {stats.difficulty.number if stats.difficulty.given else 5}.
      modifiers:
        - {add: martial_arts, for: Force Point, when: force_point}
        - {from: roll-modifiers}
    - {use: complication, with: {face: skill.wild}}

unopposed:
  name: A technique that nobody opposes
  steps:
    - use: martial-arts-roll
    - {outcome: failed, when: skill < difficulty, if_reads: you fall short, reads: The technique fails.}

complication:
  name: A 1 on the wild die
  parameters: {face: required}
  steps:
    - id: gm-may-complicate
      note: Your [[wild-die]] showed 1, so the GM may add a complication.
      when: wild_die == 'add' and face == 1
      reads: no

attack-roll:
  name: Attack roll
  steps:
    - roll: attack
      called: your attack
      worked: Attack
      dice: martial_arts
      wild: wild_die
      if_no_dice: no-dice
      reads: Roll your martial arts to attack.
      modifiers:
        - {add: martial_arts, for: Force Point, when: force_point}
        - {from: roll-modifiers}
    - {use: complication, with: {face: attack.wild}}

foe-parries:
  name: The foe's parry or dodge
  steps:
    - id: foe-defends
      when: foe_parry != none
      if_reads: the foe parries or dodges
      reads: they roll too, with +5 for a parry with a weapon. A total higher than yours stops the attack.
      steps:
        - roll: parry
          by: foe
          label: Foe's parry or dodge
          called: the foe's total
          dice: foe_parry
          wild: wild_die
          modifiers:
            - {add: +5, for: Parrying with a weapon, when: foe_armed}
        - {outcome: parried, when: attack < parry}

technique:
  name: Attack with a technique
  parameters: {must_exceed: no}
  steps:
    - roll: attack
      called: your attack
      worked: Attack
      dice: martial_arts
      wild: wild_die
      against: difficulty
      if_no_dice: no-dice
      reads: *roll-against
      modifiers:
        - {add: martial_arts, for: Force Point, when: force_point}
        - {from: roll-modifiers}
    - {use: complication, with: {face: attack.wild}}
    - {outcome: miss, when: not must_exceed and attack < difficulty, if_reads: you fall short, reads: You miss.}
    - outcome: off-balance
      when: must_exceed and attack <= difficulty
      if_reads: Unless you exceed it
      reads: You miss and are [[off-balance]].
    - {use: foe-parries}

resist:
  name: Resisting damage
  parameters: {against: required}
  steps:
    - roll: resistance
      by: foe
      label: Foe's resistance
      called: the foe's resistance
      dice: foe_strength
      wild: wild_die
      reads: The foe rolls Strength plus armor to resist.
      modifiers:
        - {add: foe_armor, for: Armor}
    - table: wound
      label: Wound level
      from: wound-levels
      at: against - resistance
      reads: Subtract their total from the damage, and find the result on [[wound-levels]].

strength-damage:
  name: Damage from Strength
  parameters: {bonus: stats.damage}
  steps:
    - roll: damage
      called: damage
      worked: Damage
      dice: strength + bonus
      wild: wild_die
      modifiers:
        - {add: strength, for: Force Point, when: force_point}
    - {use: resist, with: {against: damage}}

flat-damage:
  name: Flat damage
  parameters: {amount: stats.damage}
  steps:
    - {roll: damage, called: damage, worked: Damage, dice: amount, wild: wild_die}
    - {use: resist, with: {against: damage}}

strike:
  name: A technique that deals damage
  steps:
    - {use: technique, with: {must_exceed: "'off-balance' in tags"}}
    - {use: strength-damage}
    - {outcome_of: wound, reads: no}

basic-attack:
  name: Punch or kick
  steps:
    - {use: attack-roll}
    - outcome: miss
      when: foe_parry == none and attack < difficulty
      if_reads: the foe does not defend
      reads: You need only reach the difficulty, usually {stats.difficulty.number if stats.difficulty.given else 5}.
    - {use: foe-parries}
    - roll: damage
      called: damage
      worked: Damage
      dice: strength
      wild: wild_die
      reads: Roll your Strength for damage, adding {stats.damage} if you have the martial arts specialization.
      modifiers:
        - {add: strength, for: Force Point, when: force_point}
        - {add: stats.damage, for: Martial arts, when: trained, reads: no}
    - {use: resist, with: {against: damage}}
    - {outcome_of: wound, reads: no}

throw:
  name: Throw
  steps:
    - {use: technique}
    - id: lands-prone
      note: The foe is thrown to the ground and lies [[prone]].
    - {use: flat-damage}

grip-contest:
  name: Contest of Strength in a hold
  steps:
    - roll: grip
      label: Your grip
      called: your grip
      worked: Grip
      dice: strength
      wild: wild_die
      reads: Roll your Strength to keep your grip.
      modifiers:
        - {add: strength, for: Force Point, when: force_point}
        - {from: roll-modifiers}
    - roll: struggle
      by: foe
      label: Foe's struggle
      called: their total
      dice: foe_strength
      wild: wild_die
      reads: The foe rolls Strength to get free.

hold:
  name: Keeping a grip
  steps:
    - use: grip-contest
    - {outcome: broke-free, when: struggle > grip, if_reads: they roll higher, reads: They break free.}

opposed-block:
  name: A block against the foe's attack roll
  steps:
    - use: unopposed
    - roll: attack
      by: foe
      label: Foe's attack
      called: the foe's attack
      dice: foe_attack
      wild: wild_die
      reads: The foe rolls to attack, with +10 if they use a weapon.
      modifiers:
        - {add: +10, for: Weapon against bare hands, when: foe_armed, reads: no}
    - {outcome: not-blocked, when: attack >= skill, if_reads: their total reaches yours, reads: The attack hits you.}

counter-if-reaction:
  name: The counterattack of an attack used as a reaction
  steps:
    - use: earn-counterattack
      when: as_reaction
      if_reads: you used it as a reaction
      reads: You earn a [[term:counterattack]].

# The punch is reported in notes, so that the verdict and the odds stay those of the reaction that earned it.
earn-counterattack:
  name: The counterattack that a reaction earns
  parameters: {punch: counter_punch}
  steps:
    - id: earned
      note: You earn a [[term:counterattack]].
    - id: with-punch
      when: punch
      reads: no
      steps:
        - roll: counter
          label: Counterattack
          dice: martial_arts
          wild: wild_die
          modifiers:
            - {add: martial_arts, for: Force Point, when: force_point}
            - {from: roll-modifiers}
        - roll: counter_needs
          by: foe
          label: Foe's parry of the counterattack
          dice: foe_parry
          wild: wild_die
          modifiers:
            - {add: +5, for: Parrying with a weapon, when: foe_armed}
          when: foe_parry != none
          otherwise: 5
        - {let: counter_lands, be: counter >= counter_needs, quiet: yes}
        - {id: punch-misses, note: Your punch does not land., when: not counter_lands}
        - id: on-landing
          when: counter_lands
          steps:
            - roll: counter_damage
              label: Counterattack damage
              dice: strength
              wild: wild_die
              modifiers:
                - {add: strength, for: Force Point, when: force_point}
                - {add: +1D, for: Martial arts, when: trained}
            - {use: resist, as: counter, with: {against: counter_damage}}
            - id: punch-lands
              note: "Your punch lands. Its [[wound-levels|wound level]]: {counter_wound}."
