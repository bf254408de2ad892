martial-arts-roll:
  name: Martial arts roll
  steps:
    - roll: skill
      label: Martial arts
      called: your total
      worked: Roll
      dice: martial_arts
      against: difficulty
      if_no_dice: no-dice
      reads: &roll-against >-
        Roll your martial arts. The difficulty is {stats.difficulty.number if stats.difficulty.given else base_difficulty},
        unless the GM picks another.
      modifiers:
        - {add: martial_arts, for: Force Point, when: force_point}
        - {from: roll-modifiers}
    - {use: complication, with: {face: skill.wild}}
    - {use: pay-for-roll}

unopposed:
  name: A technique that nobody opposes
  steps:
    - use: martial-arts-roll
    - {outcome: failed, when: skill < difficulty, if_reads: "you {@when.verb} it", reads: The technique fails.}

complication:
  name: A 1 on the wild die
  parameters: {face: required, whose: "'Your'", of: "'roll'"}
  steps:
    - id: gm-may-complicate
      note: "{whose} {of} had a 1 on the [[wild-die]], so the GM may add a complication."
      when: wild_die == 'add' and face == 1
      reads: no

# A Force Point or a count of actions that is entered for one roll holds for the rest of the round.
pay-for-roll:
  name: What a roll costs
  steps:
    - {id: dark-side, effect: you.dark_side_points, add: 1, when: force_point and not you.force and you.force_points_left == 0}
    - {id: force-point, effect: you.force_points_left, add: -1, when: force_point and not you.force}
    - {id: doubled, effect: you.force, to: yes, rounds: 1, when: force_point}
    - {id: more-left, effect: you.actions_left, add: actions - you.all_actions, when: actions > you.all_actions and you.has_acted}
    - {id: more-actions, effect: you.actions, add: actions - you.all_actions, rounds: 1, when: actions > you.all_actions}

react:
  name: A reaction is an action
  steps:
    - {id: counted, effect: you.other_actions, add: you.reaction_cost, rounds: 1}
    - {id: reserve-used, effect: you.reserve, to: no}

foe-reacts:
  name: The foe's parry is an action, and its total stands
  parameters: {total: required, blocks: no} # A block is an action each time, and meets one attack only.
  steps:
    - {id: counted, effect: foe.other_actions, add: foe.reaction_cost, rounds: 1, when: blocks or foe.first_parry}
    - {id: reserve-used, effect: foe.reserve, to: no, when: blocks or foe.first_parry}
    - {id: total-stands, effect: foe.parry_total, to: "max(total, 1)", rounds: 1, when: not blocks and foe.first_parry}

character-points:
  name: Spending Character Points
  parameters:
    what: required
    ahead: required # how far the spender's total is above the other side's
    enough: required # the margin at which another point would be wasted
    most: required
    left: required
    gone: 0 # spent earlier in the same roll
    last: yes # whether the other side can no longer answer with points
    usually: yes # whether odds assume spending, on a margin below `usually_below` that is still within reach
    usually_below: enough
  gives: [margin, bonus, spent]
  steps:
    - id: one-at-a-time
      repeat: min(most, left - gone)
      when: most > 0 and left > 0
      reads: no
      steps:
        - choose: spend
          ask: Spend a [[character-point]] on {what}?
          label: Character Point on {what}
          options: {no: Keep, yes: Spend}
          when: margin < enough
          default: usually and margin < usually_below and margin >= usually_below - min(15, 6 * min(most, left - gone))
          called: a point is spent
        - {roll: point, label: Character Point, dice: 1D, explode: yes, when: spend}
        # With no answer to come, a margin past `enough` changes nothing, and leaving it out keeps the odds quick.
        - {let: gain, be: "min(point, enough - margin) if last and spend else point", quiet: yes}
        - {id: point-spent, effect: you.character_points_left, add: -1, when: spend}
        - {id: no-force-point, effect: you.spent_points, to: yes, rounds: 1, when: spend}
      keep:
        margin: {start: ahead, next: margin + gain, label: Lead}
        bonus: {sum: point, label: Added by Character Points}
        spent: {sum: 1 if spend else 0, label: Character Points spent}
      until: not spend

attack-roll:
  name: Attack roll
  steps:
    - roll: attack
      called: your attack
      worked: Attack
      dice: martial_arts
      if_no_dice: no-dice
      reads: Roll your martial arts to attack.
      modifiers:
        - {add: martial_arts, for: Force Point, when: force_point}
        - {from: roll-modifiers}
    - {use: complication, with: {face: attack.wild}}
    - {use: pay-for-roll}

# The parry is rolled even against an attack that falls short, because it can still earn a counterattack.
foe-parries:
  name: The foe's parry or dodge
  parameters:
    falls_short: no
    overreaches: no
    reply: [] # the attacker's Character Points, which no technique can take
    ahead: parry - attack
  gives: [parry, parry_margin, parry_bonus, parry_spent]
  steps:
    - id: foe-defends
      when: foe_parry != none
      if_reads: the foe parries or dodges
      reads: >-
        they roll too, with {@parrying-with-a-weapon.add} for a parry with a weapon.
        A total that {@stopped.be.verbs} yours stops the attack, and earns them a [[term:counterattack]] unless your
        attack was one.
      steps:
        - roll: parry
          by: foe
          label: Foe's parry or dodge
          called: the foe's total
          dice: foe_parry
          modifiers:
            - {add: +5, for: Parrying with a weapon, when: foe_armed and count(foe_parry) > 0 and foe_defends == 'parry'}
            - {add: -1D * foe_penalty, for: "Stuns, wounds and actions", when: count(foe_parry) > 0}
            - {add: difficulty, for: Full reaction, when: foe_full_reaction}
        - {id: foe-complication, use: complication, with: {face: parry.wild, whose: &foes "\"The foe's\"", of: "'parry'"}}
        - {id: your-points, insert: reply}
        - id: foe-points
          use: character-points
          as: parry
          swapped: yes
          with:
            ahead: ahead
            enough: to_win('defender')
            most: 0 if falls_short or count(foe_parry) == 0 or foe_defends != 'parry' else 5
            left: foe_points_left
            what: '"the foe''s parry"'
        - let: stopped
          be: >-
            parry_margin >= to_win('defender') if foe_defends == 'parry' else
            parry >= foe_block_difficulty and parry_margin >= (0 if foe_defends == 'weapon-block' else to_win('defender'))
          quiet: yes
        - use: foe-reacts
          with: {total: parry + parry_bonus - (difficulty if foe_full_reaction else 0), blocks: foe_defends != 'parry'}
        - {id: block-made, effect: foe.has_blocked, to: stopped, when: foe_defends != 'parry'}
        - id: counter-earned
          effect: foe.may_counter
          to: you
          rounds: 1
          when: stopped and you.may_counter != foe and not foe.cannot_act
        - {outcome: parried, when: stopped and not overreaches}
        - {id: also-parried, note: "The foe has stopped it too, but gets only the one free attack.", when: stopped and overreaches}
    - {id: counter-made, effect: you.may_counter, to: nobody}

answer-parry:
  name: Character Points on an attack that is parried
  parameters: {most: required}
  steps:
    - use: character-points
      as: reply
      with: {ahead: attack - parry, enough: to_win('attacker'), most: most, left: points_left, last: no, what: "'your attack'"}

technique:
  name: A technique attack
  standard:
    text: |
      Most techniques begin like this, against a number from [[difficulties]]. An attack that is neither stopped nor a miss lands.
    stats: {difficulty: Moderate}
  parameters: {must_exceed: no}
  gives: [attack, parry, parry_margin, parry_bonus, parry_spent]
  steps:
    - roll: attack
      called: your attack
      worked: Attack
      dice: martial_arts
      against: difficulty
      if_no_dice: no-dice
      reads: *roll-against
      modifiers:
        - {add: martial_arts, for: Force Point, when: force_point}
        - {from: roll-modifiers}
    - {use: complication, with: {face: attack.wild}}
    - {use: pay-for-roll}
    - {let: short, be: attack <= difficulty if must_exceed else attack < difficulty, quiet: yes, called: you fall short}
    - id: left-open
      effect: foe.may_counter
      to: you
      rounds: 1
      when: must_exceed and short and you.may_counter != foe and not foe.cannot_act
    - {use: foe-parries, with: {falls_short: short, overreaches: must_exceed and short}}
    - {outcome: miss, when: not must_exceed and short, if_reads: "you {@short.be.verb} the difficulty", reads: You miss.}
    - outcome: off-balance
      when: must_exceed and short
      if_reads: you {@short.be.verb} the difficulty
      reads: You miss and are [[off-balance]], whether or not the foe stopped the attack.

resist:
  name: Resisting damage
  parameters: {against: required, spent: 0, foe_spent: 0, last_stun: foe_last_stun}
  gives: [resistance, blow, wound, damage_spent, resist_spent]
  steps:
    - roll: resistance
      by: foe
      label: Foe's resistance
      called: the foe's resistance
      dice: foe_strength
      reads: The foe rolls Strength plus armor to resist.
      modifiers:
        - {add: foe_armor, for: Armor}
    - {id: foe-complication, use: complication, with: {face: resistance.wild, whose: *foes, of: "'resistance'"}}
    - id: your-points
      use: character-points
      as: damage
      with:
        ahead: against - resistance
        enough: 16
        usually: no
        most: 0 if force_point else 2
        left: points_left
        gone: spent
        last: no
        what: "'your damage'"
    - id: foe-points
      use: character-points
      as: resist
      swapped: yes
      with:
        ahead: -damage_margin
        enough: 1
        usually_below: -3
        most: 5
        left: foe_points_left
        gone: foe_spent
        what: '"the foe''s resistance"'
    - table: blow
      label: Wound level
      from: wound-levels
      at: -resist_margin
      reads: Subtract their total from the damage, and find the result on [[wound-levels]].
    # What the blow comes to, with the wounds that the foe had before it.
    - let: wound
      be: "look_up('repeated-wounds', foe_condition, blow, blow) if blow >= 'wounded' else blow"
      called: the wound level
      quiet: yes
    - {id: stun, effect: foe.stunned, add: 1, rounds: 2, when: blow == 'stunned'}
    - {id: tally, effect: foe.stuns, add: 1, when: blow == 'stunned'}
    - id: knocked-out
      note: "That is one [[stunned|stun]] too many, and the foe is out cold for 2D minutes."
      when: last_stun and blow == 'stunned'
      reads: no
    - {use: take-wound, with: {level: blow}, when: blow >= 'wounded'}

take-wound:
  name: Taking a wound
  parameters: {level: required}
  steps:
    - {id: stacked, effect: foe.wound, to: "look_up('repeated-wounds', foe.wound, level, foe.wound)"}
    - {id: round-lost, effect: foe.reeling, to: yes, rounds: 1, when: not foe.helpless}
    - {id: falls, effect: foe.posture, to: ground}

knock-down:
  name: Being knocked down
  steps:
    - {id: falls, effect: foe.posture, to: ground}
    - {id: must-wait, effect: foe.just_fell, to: yes, rounds: 1}

strength-damage:
  name: Damage from Strength
  parameters: {bonus: stats.damage, spent: 0, foe_spent: 0}
  steps:
    - roll: damage
      called: damage
      worked: Damage
      dice: strength + bonus
      modifiers:
        - {add: strength, for: Force Point, when: force_point}
    - &damage-complication {use: complication, with: {face: damage.wild, of: "'damage'"}}
    - {use: resist, with: {against: damage, spent: spent, foe_spent: foe_spent}}

flat-damage:
  name: Flat damage
  parameters: {amount: stats.damage, foe_spent: 0}
  steps:
    - {roll: damage, called: damage, worked: Damage, dice: amount}
    - *damage-complication
    - {use: resist, with: {against: damage, foe_spent: foe_spent}}

strike:
  name: A strike
  standard:
    text: A technique that adds dice to your Strength is rolled like this.
    stats: {difficulty: Moderate, damage: +1D}
  steps:
    - {use: technique, with: {must_exceed: "'off-balance' in tags"}}
    - {use: strength-damage, with: {foe_spent: parry_spent}}
    - {outcome_of: wound, reads: no}

basic-attack:
  name: A basic attack
  standard:
    text: Punches and kicks are rolled like this, with or without training.
    stats: {damage: +1D}
  gives: [attack, parry, damage, resistance, blow, wound]
  steps:
    - {use: attack-roll}
    - id: brawler-points
      use: character-points
      as: attack
      with: {ahead: attack - difficulty, enough: 0, most: 0 if trained or force_point or foe_parry != none else 2, left: points_left, what: "'your attack'"}
    - id: miss
      outcome: miss
      when: foe_parry == none and attack_margin < 0
      if_reads: the foe does not defend
      reads: >-
        You need only {not @when.verb} the difficulty, usually
        {stats.difficulty.number if stats.difficulty.given and stats.difficulty != 'very-easy' else base_difficulty}.
    - use: foe-parries
      with:
        reply: [{use: answer-parry, with: {most: 0 if trained or force_point else 2}}]
        ahead: -reply_margin
    - {id: block-failed, outcome: miss, when: foe_defends != 'parry' and attack + reply_bonus < difficulty, reads: no}
    - roll: damage
      called: damage
      worked: Damage
      dice: strength
      reads: Roll your Strength for damage, adding {stats.damage} if you have the martial arts specialization.
      modifiers:
        - {add: strength, for: Force Point, when: force_point}
        - {add: stats.damage, for: Martial arts, when: trained, reads: no}
    - *damage-complication
    - {use: resist, with: {against: damage, spent: attack_spent + reply_spent, foe_spent: parry_spent}}
    - {outcome_of: wound, reads: no}

throw:
  name: A throw
  standard:
    text: A throw puts the foe on the ground even when it does them no harm.
    stats: {difficulty: Moderate, damage: 3D}
  steps:
    - {use: technique}
    - id: lands-prone
      note: The foe is thrown to the ground and lies [[prone]].
    - {use: knock-down}
    - {id: torn-loose, effect: foe.held_by, to: nobody}
    - {use: flat-damage, with: {foe_spent: parry_spent}}

# The captive starts it with `swapped` and `you_hold: no`. The GM's bonus reaches it only if the caller passes that on.
grip-contest:
  name: Contest of Strength in a hold
  parameters: {you_hold: yes, gm_bonus: 0, spent: 0, foe_spent: 0, foe_lost: 0}
  gives: [grip, struggle, grip_broken]
  steps:
    - roll: grip
      label: "{'Your grip' if you_hold else \"Foe's grip\"}"
      called: the grip
      worked: Grip
      dice: strength if you_hold else foe_strength
      when: not foe_helpless
      reads: "{'Roll your Strength to keep your grip' if you_hold else 'The foe rolls Strength to keep their grip'}."
      modifiers:
        - {add: strength, for: Force Point, when: you_hold and force_point}
        - {from: roll-modifiers, when: you_hold}
        - {add: -1D * foe_penalty, for: "Stuns, wounds and actions", when: not you_hold and count(foe_strength) > 0}
    - {id: grip-complication, use: complication, with: {face: grip.wild, whose: "'The'", of: "'grip'"}}
    - roll: struggle
      by: foe
      label: "{\"Foe's struggle\" if you_hold else 'Your struggle'}"
      called: the struggle
      worked: "{'' if you_hold else 'Struggle'}"
      dice: foe_strength if you_hold else strength
      when: not foe_helpless
      reads: "{'The foe rolls Strength' if you_hold else 'Roll your Strength'} to get free."
      modifiers:
        - {add: strength, for: Force Point, when: not you_hold and force_point}
        - {from: roll-modifiers, when: not you_hold}
        - {add: -1D * (foe_penalty + foe_lost), for: "Stuns, wounds and actions", when: you_hold and count(foe_strength) > 0}
    - {id: struggle-complication, use: complication, with: {face: struggle.wild, whose: "'The'", of: "'struggle'"}}
    - id: captive-points
      use: character-points
      as: struggle
      swapped: yes
      with:
        ahead: struggle - grip
        enough: to_win('defender')
        most: 0 if foe_helpless else 2
        left: foe_points_left if you_hold else 0 if force_point else points_left
        gone: foe_spent
        last: no
        what: "'the struggle'"
    - id: holder-points
      use: character-points
      as: grip
      with:
        ahead: -struggle_margin
        enough: to_win('attacker')
        most: 0 if foe_helpless else 2
        left: foe_points_left if not you_hold else 0 if force_point else points_left
        gone: spent
        what: "'the grip'"
    - let: grip_broken
      be: not you_hold if foe_helpless else -grip_margin >= to_win('defender')
      quiet: yes
      called: the grip is broken
    - {id: once-a-round, effect: foe.struggled, to: yes}

hold:
  name: Keeping a grip
  parameters: {gm_bonus: 0, foe_spent: 0, foe_lost: 0}
  gives: [grip, struggle]
  steps:
    - {use: grip-contest, with: {gm_bonus: gm_bonus, foe_spent: foe_spent, foe_lost: foe_lost}}
    - outcome: broke-free
      when: grip_broken
      if_reads: their total {@grip-contest.grip_broken.be.verbs} yours
      reads: They break free.

opposed-block:
  name: A block against the foe's attack roll
  steps:
    - use: react
    - use: unopposed
    - roll: attack
      by: foe
      label: Foe's attack
      called: the foe's attack
      dice: foe_attack
      reads: The foe rolls to attack, with {@weapon-against-bare-hands.add} if they use a weapon.
      modifiers:
        - {add: +10, for: Weapon against bare hands, when: foe_armed and count(foe_attack) > 0, reads: no}
        - {add: -1D * foe_penalty, for: "Stuns, wounds and actions", when: count(foe_attack) > 0}
    - {id: foe-complication, use: complication, with: {face: attack.wild, whose: *foes, of: "'attack'"}}
    - outcome: not-blocked
      when: attack >= skill + to_win('attacker')
      if_reads: their total {@when.verbs} yours
      reads: The attack hits you.

counter-if-reaction:
  name: The counterattack of an attack used as a reaction
  parameters: {asks: ask_follow_up, defense: foe_parry, spent: 0, foe_spent: 0}
  steps:
    - use: earn-counterattack
      with: {asks: asks, defense: defense, spent: spent, foe_spent: foe_spent}
      when: as_reaction
      if_reads: you used it as a reaction
      reads: You earn a [[term:counterattack]].

# The punch is reported in notes, so that the verdict and the odds stay those of the reaction that earned it.
earn-counterattack:
  name: The counterattack that a reaction earns
  parameters: {punch: counter_punch, asks: ask_follow_up, defense: foe_parry, gm_bonus: 0, spent: 0, foe_spent: 0}
  gives: [counter, counter_needs, counter_lands, counter_damage, counter_resistance, counter_blow, counter_wound]
  steps:
    - id: earned
      note: You earn a [[term:counterattack]], unless you were answering one.
    - choose: punch_now
      ask: Counterattack with a punch now?
      label: Counterattack with a punch
      options: {no: Not with a punch, yes: Punch}
      when: asks and not punch
      otherwise: punch
      reads: no
    - {id: counter-kept, effect: you.may_counter, to: foe, rounds: 1, when: not punch_now and foe.may_counter != you}
    - {id: counter-met, effect: foe.may_counter, to: nobody, when: foe.may_counter == you}
    - id: with-punch
      when: punch_now
      reads: no
      steps:
        - roll: counter
          label: Counterattack
          dice: martial_arts
          modifiers:
            - {add: martial_arts, for: Force Point, when: force_point}
            - {from: roll-modifiers}
        - {id: counter-complication, use: complication, with: {face: counter.wild, of: "'counterattack'"}}
        - roll: counter_needs
          by: foe
          label: Foe's parry of the counterattack
          dice: defense
          modifiers:
            - {add: +5, for: Parrying with a weapon, when: foe_armed and count(defense) > 0}
            - {add: -1D * foe_penalty, for: "Stuns, wounds and actions", when: count(defense) > 0}
          when: defense != none
          otherwise: base_difficulty
        - {use: foe-reacts, with: {total: counter_needs}, when: defense != none}
        - {let: counter_lands, be: counter >= counter_needs + (to_win('attacker') if defense != none else 0), quiet: yes}
        - {id: punch-misses, note: Your punch does not land., when: not counter_lands}
        - id: on-landing
          when: counter_lands
          steps:
            - roll: counter_damage
              label: Counterattack damage
              dice: strength
              modifiers:
                - {add: strength, for: Force Point, when: force_point}
                - {add: +1D, for: Martial arts, when: trained}
            - {use: complication, with: {face: counter_damage.wild, of: "'damage'"}}
            - {use: resist, as: counter, with: {against: counter_damage, spent: spent, foe_spent: foe_spent}}
            - id: punch-lands
              note: "Your punch lands. Its [[wound-levels|wound level]]: {counter_blow}."
