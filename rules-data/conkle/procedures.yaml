format: 1

initiative:
  name: Initiative
  parameters: {basic: kind == 'basic', extra: []}
  steps:
    - {let: trained_on_ground, quiet: yes, be: footing == 'ground' and knows_ground_fighting and basic}
    - {let: floundering, quiet: yes, be: footing == 'ground' and not trained_on_ground}
    - let: initiative
      called: your initiative
      worked: Initiative
      be: dexterity
      modifiers:
        - {add: stats.initiative, for: Maneuver}
        - {from: extra}
        - {add: -1D * (actions - 1), for: Several actions, reads: −1D for each action after the first}
        - {add: +2D, for: Block last turn, when: blocked_last_turn}
        - {add: -2D, for: Knockdown, when: footing == 'rising' and not knows_breakfall and not knows_kippup}
        - {add: -1D, for: "Knockdown, with Kippup", when: footing == 'rising' and not knows_breakfall and knows_kippup}
        - {add: -2D, for: Ground Fighting, when: trained_on_ground}
        - {add: -3D, for: On the ground, when: floundering}

declare:
  name: Initiative, move and cost
  parameters:
    later: no # the maneuver is being kept up from an earlier turn
    slows: no # it has a later Move, which is always a fixed distance
  steps:
    - use: initiative
    - &move
      id: adjusted-move
      let: move
      unit: m
      worked: Move
      when: stats.move.signed and stats.move != 0 and not slows
      be: max(0, base_move + stats.move)
      reads: You may go as far as {base_move + stats.move} m.
    - id: full-move
      <<: *move
      when: not slows and stats.move == 0 and (stats.move.signed or not stats.move.given)
      be: base_move
      reads: You may take your full Move.
    - id: slowing-move
      <<: *move
      when: slows
      be: stats.move.then if later else max(0, base_move + stats.move) if stats.move.signed else stats.move
      reads: >-
        You may go as far as {base_move + stats.move if stats.move.signed else stats.move} m on the first turn, and
        {stats.move.then} m on later ones.
    - id: fixed-move
      <<: *move
      when: not slows and not stats.move.signed and stats.move > 0
      be: stats.move
      reads: You may go up to {stats.move} m.
    - id: no-move
      <<: *move
      when: not slows and stats.move.given and not stats.move.signed and stats.move == 0
      be: 0
      reads: You cannot move.
    - let: cost
      quiet: yes
      be: stats.willpower + (1 if 'abort' in tags and aborting else 0) + (1 if trained_on_ground else 0)
    - {use: pay, with: {points: cost, due: not later}}

pay:
  name: Paying Willpower
  parameters: {points: required, due: yes}
  steps:
    - {outcome: no-willpower, when: due and points > 0 and willpower_left < points, reads: no}
    - {id: spend, note: "Spend {points} [[willpower|Willpower]].", when: due and points > 0}

reach:
  name: Aerial and crouching foes
  steps:
    - id: aerial-over-crouching
      outcome: out-of-reach
      when: >-
        foe_posture == 'crouching'
        and (('aerial' in tags and not ('hits-crouching' in tags)) or (kind == 'basic' and jumping))
      say: An [[aerial]] attack passes over a [[crouching]] foe.
      reads: You cannot hit a [[crouching]] foe.
    - id: passes-over-crouching
      outcome: out-of-reach
      when: "'misses-crouching' in tags and foe_posture == 'crouching'"
      say: This attack passes over a [[crouching]] foe.
      reads: You cannot hit a [[crouching]] foe.
    - id: crouching-under-aerial
      outcome: out-of-reach
      when: "'crouching' in tags and foe_posture == 'aerial'"
      say: A [[crouching]] attack passes under an [[aerial]] foe.
      reads: You cannot hit an [[aerial]] foe.

skill:
  name: Skill roll
  parameters: {pool: required, extra: []}
  steps:
    - roll: total
      label: Your roll
      called: your total
      worked: Roll
      dice: pool
      wild: wild_die
      if_no_dice: no-dice
      modifiers:
        - {from: extra}
        - &several-actions {add: -1D * (actions - 1), for: Several actions, reads: −1D for each action after the first}
        - &wounds {add: -1D * dice_lost, for: Wounds and stuns}
    - id: complication
      note: &complication The [[wild-die]] shows 1, so the GM may add a complication.
      when: wild_die == 'add' and total.wild == 1
      reads: no

attack-roll:
  name: Attack roll
  parameters: {extra: []}
  steps:
    - roll: attack
      called: your attack
      worked: Attack
      dice: brawl
      wild: wild_die
      if_no_dice: no-dice
      modifiers:
        - {add: stats.attack, for: Maneuver}
        - {from: extra}
        - *several-actions
        - *wounds
    - {id: complication, note: *complication, when: wild_die == 'add' and attack.wild == 1, reads: no}

attack:
  name: Attack against a block or the difficulty
  parameters: {extra: []}
  steps:
    - {use: attack-roll, with: {extra: [{from: extra}]}}
    - {let: foe_blocks, quiet: yes, be: foe_parry != none and not ('ignores-blocks' in tags)}
    - id: foe-defends
      when: foe_blocks
      steps:
        - {roll: block, label: Foe's block, by: foe, dice: foe_parry, wild: wild_die}
        - {outcome: blocked, when: attack < block}
      reads: You hit if you reach the foe's defense roll or, when they make none, the difficulty (normally 5).
    - {id: below-difficulty, outcome: miss, when: not foe_blocks and attack < difficulty and not ('ignores-blocks' in tags), reads: no}
    - id: unblockable-miss
      outcome: miss
      when: "'ignores-blocks' in tags and attack < difficulty"
      reads: You hit if you reach the difficulty (normally 5). A block does not count.

knockdown:
  name: Knockdown on a hit
  steps:
    - {id: any-foe, note: "The foe suffers a [[knockdown]].", when: "'knockdown' in tags", reads: "Any hit causes a [[knockdown]]."}
    - id: aerial-foe
      note: The foe suffers a [[knockdown]].
      when: "'downs-aerial' in tags and not ('knockdown' in tags) and foe_posture == 'aerial'"
      reads: An [[aerial]] foe that you hit suffers a [[knockdown]].

knockback:
  name: Knockback
  steps:
    - {roll: shove, label: Your Strength, dice: strength, wild: wild_die, reads: "On a hit, you both roll Strength."}
    - {roll: brace, label: Foe's Strength, by: foe, dice: foe_strength, wild: wild_die, reads: no}
    - {id: knocked-back, note: "The foe is [[knockback|knocked back]] 2 m.", when: shove >= brace, if_reads: Unless they roll higher}
    - {id: holds-ground, note: The foe is not knocked back., when: shove < brace, reads: no}

hurl:
  name: Throwing distance
  steps:
    - let: distance
      unit: m
      worked: Distance
      be: 2 * count(strength)
      reads: The foe flies 2 m for each whole die of your Strength.
    - {id: thrown, note: "You throw the foe {distance} m.", reads: no}

damage:
  name: Damage against resistance
  parameters: {later: no, extra: []}
  steps:
    - id: no-damage-dice
      note: You have no dice left for damage.
      when: stats.damage <= -3D and count(strength + stats.damage) < 1
      reads: Without Strength {1D - stats.damage} or more, you do no damage.
    - {let: eased, quiet: yes, be: later and stats.damage.then != stats.damage}
    - roll: damage
      called: damage
      worked: Damage
      dice: strength
      wild: wild_die
      if_no_dice: unhurt
      modifiers:
        - {add: stats.damage, for: Maneuver, when: not eased}
        - {from: extra}
        - {add: stats.damage.then, for: Later turn of the hold, when: eased}
        - {add: -3D, for: On the ground, when: floundering}
    - let: foe_falls_well
      quiet: yes
      be: >-
        foe_breakfall != none and not later
        and ('knockdown' in tags or ('downs-aerial' in tags and foe_posture == 'aerial'))
    - {use: resist, with: {toughness: foe_breakfall if foe_falls_well else foe_strength}}

resist:
  name: The foe's resistance and wound
  parameters: {toughness: foe_strength}
  steps:
    - &resistance
      id: without-armor
      roll: resistance
      by: foe
      when: "'ignores-armor' in tags"
      dice: toughness
      wild: wild_die
      reads: The foe rolls Strength, without armor, as their [[resistance]].
    - id: with-armor
      <<: *resistance
      when: not ('ignores-armor' in tags)
      modifiers: [{add: foe_armor, for: Armor, reads: no}]
      reads: The foe rolls Strength plus armor as their [[resistance]].
    - let: halved
      label: Halved resistance
      when: "'halves-resistance' in tags"
      be: resistance / 2
      reads: Halve their total, rounding down.
    - let: excess
      label: Margin
      be: damage - (halved if 'halves-resistance' in tags else resistance)
      reads: no
    - table: wound
      label: Wound level
      from: wound-levels
      at: excess
      reads: Subtract that from the damage, and find the result on [[wound-levels]].

strike:
  name: A single blow
  parameters: {later: no, slows: no, on_hit: [], after_damage: []}
  steps:
    - {use: declare, with: {later: later, slows: slows}}
    - use: reach
    - use: attack
    - use: knockdown
    - insert: on_hit
    - {outcome: landed, when: not stats.damage.given, reads: It does no damage.}
    - use: damage
    - insert: after_damage
    - {outcome_of: wound, reads: no}

flurry:
  name: Several blows on one attack roll
  parameters: {blows: required}
  steps:
    - use: declare
    - use: attack
    - id: each-blow
      repeat: blows
      steps:
        - use: damage
      keep:
        stuns: {sum: 1 if wound == 'stunned' else 0, label: Stuns, reads: no}
        condition:
          label: All blows together
          called: the foe's condition
          start: "'unhurt'"
          next: >-
            'killed' if condition == 'killed' or wound == 'killed'
            else 'killed' if condition == 'mortally-wounded' and wound in ['incapacitated', 'mortally-wounded']
            else 'mortally-wounded' if condition == 'mortally-wounded' or wound == 'mortally-wounded'
            else 'mortally-wounded' if condition == 'incapacitated' and wound in ['wounded', 'incapacitated']
            else 'incapacitated' if condition == 'incapacitated' or wound == 'incapacitated'
            else 'incapacitated' if condition == 'wounded-twice' and wound == 'wounded'
            else 'wounded-twice' if condition == 'wounded-twice' or (condition == 'wounded' and wound == 'wounded')
            else 'wounded' if condition == 'wounded' or wound == 'wounded'
            else 'stunned' if condition == 'stunned' or wound == 'stunned'
            else 'unhurt'
          reads: Add that result to the earlier ones, as [[stacking-wounds]] shows.
    - {id: stun-tally, note: "The foe takes {stuns} [[stunned|stun]] result(s) in all.", when: "stuns > (1 if condition == 'stunned' else 0)", reads: no}
    - {outcome_of: condition, reads: no}

keep-hold:
  name: Keeping a hold
  parameters: {pin: 0}
  steps:
    - &grip
      roll: grip
      label: Your grip
      called: your grip
      dice: strength
      wild: wild_die
      modifiers: [{add: pin, for: Pin}, *several-actions, *wounds]
    - &struggle
      roll: struggle
      label: Foe's struggle
      called: the foe's total
      by: foe
      dice: foe_strength
      wild: wild_die
      modifiers: [{add: +2D, for: Grappling Defense, when: foe_grappling_defense}]
      reads: The foe rolls Strength.
    - {outcome: escaped, when: struggle > grip, if_reads: they roll higher, reads: They break free and the hold ends.}
    - id: second-try
      when: foe_disengage
      steps:
        - {<<: *grip, roll: second_grip, label: Your second grip}
        - {<<: *struggle, roll: second_struggle, label: Foe's second struggle}
        - {outcome: escaped, when: second_struggle > second_grip}

grab:
  name: Gaining or keeping a hold
  parameters: {later: required, pin: 0, slows: no, before: []}
  steps:
    - {use: declare, with: {later: later, slows: slows}}
    - id: first-turn
      when: not later
      if_reads: On the first turn
      steps:
        - insert: before
        - use: reach
        - use: attack
        - use: knockdown
        - {id: hold-gained, note: "You have the foe in a [[sustained-hold]].", reads: "A hit starts a [[sustained-hold]]."}
    - id: later-turn
      when: later
      if_reads: On each later turn
      steps:
        - {use: keep-hold, with: {pin: pin}}
        - {id: hold-kept, note: "You keep the [[sustained-hold|hold]].", reads: no}

hold:
  name: A hold that does damage each turn
  parameters: {pin: 0, slows: no, before: [], while_held: []}
  steps:
    - {use: grab, with: {later: holding, pin: pin, slows: slows, before: [{insert: before}]}}
    - insert: while_held
    - {outcome: landed, when: not stats.damage.given, reads: It does no damage.}
    - {use: damage, with: {later: holding}}
    - {outcome_of: wound, reads: no}

choke:
  name: Staying conscious in a choke
  steps:
    # Two dice never total less than 2, so the first two turns need no roll.
    - id: from-third-turn
      when: choke_turn >= 3
      reads: From the third turn on, the foe rolls 2D with no wild die, and passes out on less than the number of the turn.
      steps:
        - {roll: breath, label: Foe's roll to stay conscious, by: foe, dice: 2D, against: choke_turn}
        - {outcome: choked-out, when: breath < choke_turn}
    - {outcome: choking, reads: While you hold them they can neither breathe nor call out.}

escape:
  name: One attempt to break a hold
  parameters: {extra: []}
  steps:
    - roll: struggle
      label: Your struggle
      called: your escape
      worked: Escape
      dice: strength
      wild: wild_die
      if_no_dice: no-dice
      modifiers: [{from: extra}, *several-actions, *wounds]
    - roll: grip
      label: Foe's grip
      called: the foe's total
      by: foe
      dice: foe_strength
      wild: wild_die
      modifiers: [{add: +3D, for: Pin, when: holder_pins, reads: no}]
      reads: The holder rolls Strength, with +3D for a pin.
    - {outcome: free, when: struggle > grip, if_reads: you roll higher, reads: You break free.}

defense-roll:
  name: Your defense and the foe's attack
  parameters: {pool: required, extra: [], armed: no}
  steps:
    - roll: defense
      called: your defense
      worked: Defense
      dice: pool
      wild: wild_die
      if_no_dice: no-dice
      modifiers: [{from: extra}, *several-actions, *wounds]
    - {id: complication, note: *complication, when: wild_die == 'add' and defense.wild == 1, reads: no}
    - roll: assault
      label: Foe's attack
      called: their attack
      by: foe
      dice: foe_attack
      wild: wild_die
      modifiers: [{add: +10, for: Weapon against a bare block, when: armed, reads: +10 if it is with a weapon}]
      reads: The foe rolls their attack.

defend:
  name: A defense that replaces the difficulty
  parameters: {pool: required, extra: [], armed: no, effects: []}
  steps:
    - use: declare
    - insert: effects
    - {use: defense-roll, with: {pool: pool, extra: [{from: extra}], armed: armed}}
    - outcome: defended
      when: defense > assault
      say: Other attacks of this kind must reach {defense} to hit you this turn.
      reads: no
    - {outcome: struck, reads: The attack hits only if it reaches your total.}

take-damage:
  name: Resisting the foe's damage
  parameters: {toughness: strength}
  steps:
    - {roll: harm, label: Foe's damage, by: foe, dice: foe_damage, wild: wild_die, reads: The foe rolls damage.}
    - roll: soak
      label: Your resistance
      called: your resistance
      dice: toughness
      wild: wild_die
      modifiers: [{add: armor, for: Armor, reads: no}]
      reads: Roll {toughness} plus armor as your [[resistance]].
    - table: injury
      label: Your wound level
      from: wound-levels
      at: harm - soak
      reads: Subtract that from the damage, and find your own result on [[wound-levels]].

suffer:
  name: The verdict on your own wound
  steps:
    - {outcome: you-killed, when: injury == 'killed', reads: no}
    - {outcome: you-mortally-wounded, when: injury == 'mortally-wounded', reads: no}
    - {outcome: you-incapacitated, when: injury == 'incapacitated', reads: no}
    - {outcome: you-wounded, when: injury == 'wounded', reads: no}
    - {outcome: you-stunned, when: injury == 'stunned', reads: no}
    - {outcome: you-unhurt, reads: no}

slip-away:
  name: Leaving the foe's reach
  steps:
    - use: declare
    - outcome: too-slow
      when: initiative <= foe_initiative
      if_reads: the foe's initiative is as high as yours
      reads: You are too slow, and they attack as usual.
    - outcome: evaded
      say: Move up to {move} m. The attack fails if that takes you out of its reach.
      reads: Otherwise you move first, and the attack fails if you leave its reach.

just-move:
  name: A maneuver with nothing to roll
  steps:
    - use: declare
    - {outcome: moved, say: "Move up to {move} m.", reads: no}
