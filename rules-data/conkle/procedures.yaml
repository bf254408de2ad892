initiative:
  name: Initiative
  parameters:
    basic: kind == 'basic'
    extra: []
    other_costs: 0 # Willpower that is not free for Ground Fighting
  steps:
    - let: trained_on_ground
      quiet: yes
      be: >-
        footing == 'ground' and knows_ground_fighting and basic and not forgoes_ground_fighting
        and willpower_left > other_costs
    - {let: floundering, quiet: yes, be: footing == 'ground' and not trained_on_ground}
    - let: initiative
      called: your initiative
      worked: Initiative
      be: dexterity
      modifiers:
        - {add: stats.initiative, for: Maneuver}
        - {from: extra}
        - {add: -1D * (actions - 1), for: Several actions, reads: "{@add.1} for each action after the first"}
        - {add: +2D, for: Block last turn, when: blocked_last_turn}
        - {add: -2D, for: Knockdown, when: footing == 'rising' and not knows_breakfall and not knows_kippup}
        - {add: -1D, for: "Knockdown, with Kippup", when: footing == 'rising' and not knows_breakfall and knows_kippup}
        - {add: -2D, for: Ground Fighting, when: trained_on_ground}
        - {add: -3D, for: On the ground, when: floundering}
        - {add: -3D, for: Limb just reset, when: your_limbs == 'just-reset'}

declare:
  name: Initiative, move and cost
  standard:
    called: initiative, move and cost
    text: Every maneuver that takes an action begins like this.
    stats: {initiative: +1D, move: any, willpower: any}
  parameters:
    later: no # the maneuver is being kept up from an earlier turn
    slows: no # it has a later Move, which is always a fixed distance
    surcharge: (1 if 'abort' in tags and aborting else 0) + (1 if stats.damage.given and in_joint_lock else 0)
  steps:
    - {use: initiative, with: {other_costs: surcharge}}
    - let: move
      unit: m
      worked: Move
      cases:
        - id: slowing-move
          when: slows
          be: stats.move.then if later else max(0, base_move + stats.move) if stats.move.signed else stats.move
          reads: >-
            You may go as far as {base_move + stats.move if stats.move.signed else stats.move} m on the first turn, and
            {stats.move.then} m on later ones.
        - id: adjusted-move
          when: stats.move.signed and stats.move != 0
          if_reads: it has a sign
          be: max(0, base_move + stats.move)
          reads: Add {stats.move} m to your usual Move to see how far you may go.
        - id: full-move
          when: stats.move.signed or not stats.move.given
          if_reads: no
          be: base_move
          reads: You may take your full Move.
        - {id: fixed-move, when: stats.move > 0, if_reads: it has none, be: stats.move, reads: "You may go no farther than {stats.move} m."}
        - {id: no-move, if_reads: no, be: 0, reads: You cannot move.}
    - {let: cost, quiet: yes, be: stats.willpower + surcharge + (1 if trained_on_ground else 0)}
    - {use: pay, with: {points: cost, once: slows, due: "not later and not (kind in ['block', 'evasion'] and answering)"}}
    - {id: action-given-up, effect: you.actions_left, add: -1, rounds: 1, when: "'abort' in tags and aborting"}
    - {id: stands, use: get-up}
    - {id: blow-struck, effect: you.mid_blow, to: no, when: you.mid_blow}
    # A foe who ties with you, and has yet to act in this pass, strikes before any fall.
    - id: tie
      effect: foe.mid_blow
      to: yes
      rounds: 1
      when: >-
        you.round_number > 0 and you.initiative == foe.initiative and foe.acting_from != 'ground'
        and foe.actions - foe.actions_left < you.actions - you.actions_left
    - {id: force-point, effect: you.force, to: yes, rounds: 1, when: using_force_point}
    - {id: aerial, effect: you.posture, to: aerial, rounds: 1, when: "not later and ('aerial' in tags or (kind == 'basic' and jumping))"}
    - {id: leaps-clear, effect: you.moved_off, to: yes, rounds: 1, when: "not later and ('aerial' in tags or (kind == 'basic' and jumping))"}
    - {id: crouching, effect: you.posture, to: crouching, rounds: 1, when: "'crouching' in tags"}
    - {id: ground-fighting, effect: you.posture, to: ground-fighting, rounds: 1, when: trained_on_ground}

get-up:
  name: Getting up as you act
  steps:
    - {id: stand, effect: you.footing, to: standing, when: you.rises}
    - {id: rising, effect: you.footing, to: rising, rounds: 1, when: you.getting_up and you.footing == 'standing'}

pay:
  name: Paying Willpower
  parameters: {points: required, due: yes, once: no, owed: due and points > 0}
  steps:
    - {outcome: no-willpower, when: owed and willpower_left < points, reads: no}
    - {id: spend, note: "Spend {points} [[willpower|Willpower]].", when: owed, reads: "Spend {points} [[willpower|Willpower]]{', on the first turn only' if once else ''}."}
    - {id: paid, effect: you.willpower_left, add: -points, when: owed}

# Nobody starts spending unasked, so odds are those of the dice alone. Once started, the default is to go on.
character-points:
  name: Character Points after the dice
  parameters:
    lead: required # how far your total is above the other
    rolled: lead # your total
    goal: 0 # the lead beyond which more is no use
    most: 2
    spent: 0 # earlier in the same roll
    allowed: 0 if using_force_point else min(most, character_points_left - spent)
    whose: "'your'"
  gives: [margin, points, gain]
  steps:
    - {let: before, quiet: yes, be: lead}
    - choose: spend
      label: Character Point
      ask: Your total is {rolled}, against {rolled - before}. Spend a [[character-point]] for another die?
      options: {no: Keep, yes: Spend}
      when: allowed > 0 and before < goal
      reads: no
    - id: each-point
      repeat: allowed
      when: spend
      reads: no
      steps:
        - {roll: bought, label: Character Point, dice: 1D, explode: wild_die != 'off'}
        - {id: paid, effect: you.character_points_left, add: -1}
        - {id: no-force-point, effect: you.spent_points, to: yes, rounds: 1}
        - choose: again
          label: Another Character Point
          ask: Your total is now {rolled + gain + bought}, against {rolled - before}. Spend another?
          options: {no: Keep, yes: Spend}
          when: points + 1 < allowed and margin + bought < goal
          default: yes
      keep:
        margin: {start: before, next: margin + bought}
        points: {sum: 1}
        gain: {sum: bought}
      until: not again
    - {id: new-total, note: "With {points} Character Point(s), {whose} total is {rolled + gain}.", when: points > 0, reads: no}

# The one attacked has the last word, as they answer a total that the attacker has already raised.
# Steps can't see what other steps took, so without `spent` the foe is offered no points, lest they spend the same ones twice.
foe-character-points:
  name: The foe's Character Points after the dice
  parameters:
    lead: required # how far your total is above the foe's
    rolled: required # the foe's total
    goal: required
    spent: foe_character_points_left
    may: yes
    has_points: foe_character_points_left > 0
  gives: [margin, points, total]
  steps:
    # Adding the bought dice to `rolled` would make the odds follow every pair of them.
    - {let: yours, quiet: yes, be: rolled + lead}
    - use: character-points
      as: own
      swapped: yes
      when: has_points
      with:
        lead: -lead
        rolled: rolled
        goal: goal
        allowed: min(5, foe_character_points_left - spent) if may else 0
        whose: "\"the foe's\""
    - {let: margin, quiet: yes, be: -own_margin if has_points else lead}
    - {let: points, quiet: yes, be: own_points}
    - {let: total, quiet: yes, be: yours - margin if has_points else rolled}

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
    - id: aerial-over-ground
      outcome: out-of-reach
      when: "foe_posture == 'ground-fighting' and ('aerial' in tags or (kind == 'basic' and jumping))"
      say: An [[aerial]] attack cannot hit a foe who uses [[ground-fighting]].
      reads: "{'You cannot' if 'hits-crouching' in tags else 'Nor can you'} hit a foe who uses [[ground-fighting]]."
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
      if_no_dice: no-dice
      modifiers:
        - {from: extra}
        - &several-actions {add: -1D * (actions - 1), for: Several actions, reads: "{@add.1} for each action after the first"}
        - &wounds {add: -1D * dice_lost, for: Wounds and stuns}
        - {add: pool, for: Force Point, when: using_force_point}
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
      if_no_dice: no-dice
      modifiers:
        - {add: stats.attack, for: Maneuver}
        - {from: extra}
        - *several-actions
        - *wounds
        - {add: brawl, for: Force Point, when: using_force_point}
        - {add: -1D, for: Dislocated limb, when: your_limbs == 'dislocated'}
        - add: &weapon-against-bare-hands +10
          for: Weapon against a bare block
          when: "'move/punch' in tags and wielding and foe_parry != none and not (foe_armed or foe_weapon_block)"
    - {id: complication, note: *complication, when: wild_die == 'add' and attack.wild == 1, reads: no}

attack:
  name: Attack against a block or the difficulty
  standard:
    called: an attack
    text: Every blow, grab and throw has to hit.
    kind: punch
    stats: {attack: +1D}
  parameters: {extra: [], spent: 0, foe_spent: foe_character_points_left}
  steps:
    - {use: attack-roll, with: {extra: [{from: extra}]}}
    - {let: foe_blocks, quiet: yes, be: foe_parry != none and not ('ignores-blocks' in tags)}
    - {use: armed-block, with: {counts: "foe_armed and not ('ranged' in tags or ('move/punch' in tags and wielding))"}}
    - id: foe-defends
      when: foe_blocks
      steps:
        - roll: block
          label: Foe's block
          by: foe
          dice: foe_parry
          modifiers: [{add: armed_block, for: Weapon against bare hands}]
      reads: >-
        You hit if you {not @blocked.when.verb} the foe's defense roll. If they make none, you must
        {not @below-difficulty.when.verb} the difficulty (normally {base_difficulty}).
    - use: character-points
      as: attack_cp
      with:
        rolled: attack
        lead: attack - (block if foe_blocks else difficulty)
        goal: to_win('attacker') if foe_blocks else 0
        spent: spent
    - use: foe-character-points
      as: block_cp
      with: {may: foe_blocks and count(foe_parry) > 0, rolled: block, lead: attack_cp_margin, goal: to_win('defender'), spent: foe_spent}
      reads: no
    - {use: block-stands, when: foe_blocks, with: {total: block_cp_total - armed_block}}
    - {outcome: blocked, when: foe_blocks and block_cp_margin < to_win('attacker'), reads: no}
    - {id: below-difficulty, outcome: miss, when: not foe_blocks and attack_cp_margin < 0 and not ('ignores-blocks' in tags), reads: no}
    - id: unblockable-miss
      outcome: miss
      when: "'ignores-blocks' in tags and attack_cp_margin < 0"
      reads: A block does not count. You hit if you {not @when.verb} the difficulty (normally {base_difficulty}).
    - {let: lead_over_block, quiet: yes, called: your lead over the block, be: block_cp_margin if foe_blocks else 0}
    - use: hit-maka-wara
    - id: foe-catches
      when: "'ranged' in tags and foe_catch != none"
      reads: no
      steps:
        - {roll: catch, label: Foe's catch, by: foe, dice: foe_catch}
        - id: caught
          outcome: blocked
          when: catch - attack - attack_cp_gain >= your_missile.margin
          say: The foe catches it{', and may send it back or on' if your_missile.redirect else ''}.

armed-block:
  name: A block with a weapon, against bare hands
  parameters: {counts: required}
  steps:
    - {let: armed_block, quiet: yes, be: 5 if counts else 0}

block-stands:
  name: The foe's total stands for the turn
  parameters: {total: required}
  steps:
    - id: guarded
      effect: foe.guard_total
      to: total
      rounds: 1
      when: >-
        foe.guard_total == 0 and not ('ranged' in tags) and (foe.guard == 'everything'
        or (foe.guard == 'weapons' if 'move/punch' in tags and you.armed
        else foe.guard == 'punches' if kind == 'punch' or 'move/punch' in tags
        else foe.guard == 'kicks' if kind == 'kick' or 'move/kick' in tags
        else foe.guard == 'grabs' and (kind == 'grab' or 'sustained-hold' in tags)))
    - id: weak-side
      effect: foe.weak_guard_total
      to: total
      rounds: 1
      when: >-
        foe.weak_guard_total == 0 and not ('ranged' in tags)
        and ((foe.guard == 'punches' and not (kind == 'punch' or ('move/punch' in tags and not you.armed)))
        or (foe.guard == 'kicks' and not (kind == 'kick' or 'move/kick' in tags)))
    - {id: dodged, effect: foe.dodge_total, to: total, rounds: 1, when: "'ranged' in tags and foe.dodge_total == 0"}

injure:
  name: What a result on the wound levels does to the foe
  parameters: {level: required}
  steps:
    - {id: stunned, effect: foe.stunned, add: 1, rounds: 2, when: level == 'stunned'}
    - {id: tally, effect: foe.stuns, add: 1, when: level == 'stunned'}
    - id: wound
      effect: foe.wound
      to: look_up('stacking-wounds', foe.wound, level, 'killed')
      when: level >= 'wounded'
    - {id: falls, effect: foe.footing, to: ground, when: level >= 'wounded'}
    - {id: loses-actions, effect: foe.reeling, to: yes, rounds: 1, when: level >= 'wounded' and not foe.helpless}

knockout:
  name: The verdict on a foe who was hurt before
  parameters: {level: wound, new_stuns: 1, stacks: yes}
  steps:
    - outcome: knocked-out
      when: level == 'stunned' and new_stuns >= foe_strength_dice - foe_stun_tally
      reads: A [[stunned|stun]] adds {new_stuns} to their tally, and knocks them out if the tally {@when.verbs} their Strength dice.
    - id: wounds-add-up
      outcome_of: look_up('stacking-wounds', foe_wound, level, 'killed')
      when: stacks and foe_wound != 'unhurt' and level >= 'wounded'
      reads: no

hardened-body:
  name: Maka Wara's damage to an attacker
  parameters: {parry: required, attacker: required, attacker_dice: required, attacker_armor: required}
  gives: [level]
  steps:
    - {roll: damage, label: Maka Wara's damage, dice: 1D * (count(parry) - attacker_dice)}
    - {roll: resistance, label: Resistance to Maka Wara, by: foe, dice: attacker + attacker_armor}
    - {table: level, label: Maka Wara's wound level, from: wound-levels, at: damage - resistance}
    - {use: injure, with: {level: level}}

hit-maka-wara:
  name: Hitting a foe who knows Maka Wara
  steps:
    - id: hurts-you
      when: count(foe_maka_wara) > count(strength) and not ('ranged' in tags or ('move/punch' in tags and wielding))
      reads: no
      steps:
        - use: hardened-body
          as: recoil
          swapped: yes
          with:
            parry: foe_maka_wara
            attacker: strength * (2 if using_force_point else 1)
            attacker_dice: count(strength)
            attacker_armor: armor
        - {id: result, note: "The foe's [[maka-wara]] leaves you {recoil_level}.", when: recoil_level < 'wounded'}
        - id: wounds-add-up
          note: "The foe's [[maka-wara]] leaves you {look_up('stacking-wounds', your_wound, recoil_level, 'killed')}."
          when: recoil_level >= 'wounded'

own-maka-wara:
  name: Being hit while you know Maka Wara
  steps:
    - id: hurts-them
      when: knows_maka_wara and count(brawling_parry) > foe_strength_dice
      reads: no
      steps:
        - use: hardened-body
          as: riposte
          with: {parry: brawling_parry, attacker: foe_strength, attacker_dice: foe_strength_dice, attacker_armor: foe_armor}
        - {id: result, note: "Your [[maka-wara]] leaves the foe {riposte_level}.", when: riposte_level < 'wounded'}
        - id: wounds-add-up
          note: "Your [[maka-wara]] leaves the foe {look_up('stacking-wounds', foe_wound, riposte_level, 'killed')}."
          when: riposte_level >= 'wounded'

knockdown:
  name: Knockdown on a hit
  steps:
    - {id: any-foe, note: "The foe suffers a [[knockdown]].", when: "'knockdown' in tags", reads: "Any hit causes a [[knockdown]]."}
    - id: aerial-foe
      note: The foe suffers a [[knockdown]].
      when: "'downs-aerial' in tags and not ('knockdown' in tags) and foe_posture == 'aerial'"
      reads: An [[aerial]] foe that you hit suffers a [[knockdown]].
    - {id: falls, effect: foe.footing, to: ground, when: "'knockdown' in tags or ('downs-aerial' in tags and foe_posture == 'aerial')"}

knockback:
  name: Knockback
  steps:
    - roll: shove
      label: Your Strength
      dice: strength
      modifiers: [*several-actions, *wounds, &force-strength {add: strength, for: Force Point, when: using_force_point}]
      reads: On a hit, you both roll Strength.
    - roll: brace
      label: Foe's Strength
      by: foe
      dice: foe_strength
      modifiers: [&foe-penalty {add: -1D * foe_dice_lost, for: "Wounds, stuns and actions"}]
      reads: no
    - {id: knocked-back, note: "The foe is [[knockback|knocked back]] 2 m.", when: shove >= brace, if_reads: "you {@when.verb} their total"}
    - {id: holds-ground, note: The foe is not knocked back., when: shove < brace, reads: no}
    - {use: torn-loose, when: shove >= brace}

hurl:
  name: Throwing distance
  steps:
    - let: distance
      unit: m
      worked: Distance
      be: 2 * count(strength)
      reads: The foe flies {@be.1} m for each whole die of your Strength.
    - {id: thrown, note: "You throw the foe {distance} m.", reads: no}
    - use: torn-loose

torn-loose:
  name: A foe who is sent flying neither holds nor is held
  steps:
    - {id: let-go, effect: foe.held_by, to: nobody}
    - {id: lets-go, effect: foe.moved_off, to: yes, rounds: 1}

damage:
  name: Damage against resistance
  standard:
    called: damage
    text: >-
      A hit is only as good as the margin by which its damage beats the foe's resistance. A new wound
      [[stacking-wounds|adds to the old]].
    kind: punch
    stats: {damage: +1D}
    inputs: {floundering: {label: You fight from the ground untrained, type: yes-no, by_hand: no}}
  parameters:
    later: no
    extra: []
    spent: 0 # Character Points, earlier in the same roll
    foe_spent: foe_character_points_left # theirs likewise, which must be given for them to be offered any
    on_target: yes # no for a bystander, whose wound is not kept
    past_block: 0 # how far the attack beat a block, for house rules to read
  steps:
    - id: no-damage-dice
      note: You have no dice left for damage.
      when: stats.damage <= -3D and count(strength + stats.damage) < 1 and not using_force_point
      reads: no
    - let: eased
      quiet: yes
      when: stats.damage.then != stats.damage
      be: later
      called: this is a later turn of the hold
      opposite: this is the first turn of the hold
    - roll: damage
      called: damage
      worked: Damage
      dice: carried_weapon if 'move/punch' in tags and wielding and carried_weapon != none else strength
      if_no_dice: unhurt
      modifiers:
        - {add: stats.damage, for: Maneuver, when: not eased}
        - {from: extra}
        - {add: stats.damage.then, for: Later turn of the hold, when: eased}
        - {add: -3D, for: On the ground, when: floundering}
        - {add: -2D, for: Limb reset, when: your_limbs >= 'just-reset'}
        - *force-strength
    - let: foe_falls_well
      quiet: yes
      be: >-
        foe_breakfall != none and not later
        and ('knockdown' in tags or ('downs-aerial' in tags and foe_posture == 'aerial'))
    - use: resist
      with: {toughness: foe_breakfall if foe_falls_well else foe_strength, spent: spent, foe_spent: foe_spent, on_target: on_target}

resist:
  name: The foe's resistance and wound
  parameters: {toughness: foe_strength, spent: 0, foe_spent: foe_character_points_left, on_target: yes}
  steps:
    - roll: resistance
      by: foe
      dice: toughness
      cases:
        - {id: without-armor, when: "'ignores-armor' in tags", reads: "The foe rolls Strength alone, with no armor."}
        - {id: armor-apart, when: "'halves-resistance' in tags", reads: "The foe rolls Strength alone."}
        - id: with-armor
          modifiers: [{add: foe_armor, for: Armor, reads: no}]
          reads: The foe rolls Strength plus armor as their [[resistance]].
    - let: halved
      label: Halved resistance
      when: "'halves-resistance' in tags"
      be: resistance / 2
      reads: >-
        Only {@be.1.share} of the foe's Strength roll counts, rounded
        down{'' if 'ignores-armor' in tags else '. Add their armor roll in full to give their resistance'}.
    # Taking one total off at a time keeps the odds quick.
    - {let: damage_past_resistance, quiet: yes, be: damage - (halved if 'halves-resistance' in tags else resistance)}
    - roll: unhalved_armor
      label: Foe's armor
      by: foe
      when: "'halves-resistance' in tags and not ('ignores-armor' in tags) and foe_armor != none"
      dice: foe_armor
      wild: off
      reads: no
    - let: excess
      label: Margin
      be: damage_past_resistance - unhalved_armor
      reads: no
    - {use: character-points, as: damage_cp, with: {rolled: damage, lead: excess, goal: 16, spent: spent}}
    - use: foe-character-points
      as: resistance_cp
      with: {may: on_target, rolled: damage - excess, lead: damage_cp_margin, goal: 1, spent: foe_spent}
      reads: no
    - table: wound
      label: Wound level
      from: wound-levels
      at: resistance_cp_margin
      reads: Subtract that from the damage, and find the result on [[wound-levels]].
    - {use: injure, when: on_target, with: {level: wound}}

strike:
  name: A single blow
  standard:
    text: Most punches, kicks and throws are rolled like this.
    kind: punch
    stats: {initiative: +1D, attack: +1D, damage: +1D, move: any, willpower: any}
  parameters: {later: no, slows: no, on_hit: [], after_damage: []}
  steps:
    - {use: declare, with: {later: later, slows: slows}}
    - use: reach
    - {use: attack, with: {foe_spent: 0}}
    - use: knockdown
    - insert: on_hit
    - {outcome: landed, when: not stats.damage.given, reads: It does no damage.}
    - {use: damage, with: {spent: attack_cp_points, foe_spent: block_cp_points, past_block: lead_over_block}}
    - insert: after_damage
    - use: knockout
    - {outcome_of: wound, reads: no}

flurry:
  name: Several blows on one attack roll
  parameters: {blows: required}
  steps:
    - use: declare
    - {use: attack, with: {foe_spent: 0}}
    - id: each-blow
      repeat: blows
      steps:
        - use: damage
          with: {spent: attack_cp_points + points_on_blows, foe_spent: block_cp_points + points_on_resistance, past_block: lead_over_block}
      keep:
        points_on_resistance: {sum: resistance_cp_points, label: Character Points spent on resistance, reads: no}
        points_on_blows: {sum: damage_cp_points, label: Character Points spent on damage, reads: no}
        stuns: {sum: wound == 'stunned', label: Stuns, reads: no}
        condition:
          label: All blows together
          called: the foe's condition
          start: "'unhurt'"
          next: >-
            look_up('stacking-wounds', condition if condition != 'stunned' else 'unhurt', wound,
            wound if wound == 'killed' or condition == 'unhurt' else condition)
          reads: Add that result to the earlier ones, as [[stacking-wounds]] shows.
        wounds_in_all:
          label: With earlier wounds
          start: foe_wound
          next: >-
            look_up('stacking-wounds', wounds_in_all, wound, 'killed')
            if foe_wound != 'unhurt' and wound >= 'wounded' else wounds_in_all
          reads: no
    - {id: stun-tally, note: "The foe takes {stuns} [[stunned|stun]] result(s) in all.", when: "stuns > (1 if condition == 'stunned' else 0)", reads: no}
    - use: knockout
      when: blows >= foe_strength_dice - foe_stun_tally
      with: {level: condition, new_stuns: stuns, stacks: no}
      reads: Once their [[stunned|stuns]] {@when.verb} their Strength dice, they are out cold.
    - id: wounded-and-out
      note: The [[stunned|stuns]] also put the foe out cold for 2D minutes.
      when: condition in ['wounded', 'wounded-twice'] and stuns > 0 and stuns >= foe_strength_dice - foe_stun_tally
      reads: no
    - {id: wounds-add-up, outcome_of: wounds_in_all, when: foe_wound != 'unhurt' and condition != 'unhurt' and condition != 'stunned', reads: no}
    - {outcome_of: condition, reads: no}

# The two rolls of the contest in a hold. Whoever acts rolls first, so `keep-hold` and `escape` use them in opposite orders.
grip:
  name: The holder's roll
  parameters: {yours: yes, second: no, extra: [], own: &in-a-contest [*several-actions, *wounds, *force-strength]}
  steps:
    - roll: grip
      modifiers: [{from: extra}, {from: own, when: yours}, &their-penalty {<<: *foe-penalty, when: not yours}]
      cases:
        - {id: yours, when: yours, label: "{'Your second grip' if second else 'Your grip'}", called: your grip, dice: strength}
        - {id: foes, label: Foe's grip, called: the foe's total, by: foe, dice: foe_strength}

struggle:
  name: The victim's roll
  parameters: {yours: yes, second: no, trained: required, extra: [], own: *in-a-contest}
  steps:
    - roll: struggle
      modifiers:
        - {from: extra}
        - {from: own, when: yours}
        - {add: "look_up('hold-bonuses', 'grappling-defense', 'bonus')", for: Grappling Defense, when: trained}
        - *their-penalty
      cases:
        - {id: yours, when: yours, label: Your struggle, called: your escape, worked: Escape, dice: strength, if_no_dice: no-dice}
        - id: foes
          label: "{\"Foe's second struggle\" if second else \"Foe's struggle\"}"
          called: the foe's total
          by: foe
          dice: foe_strength
          reads: The foe rolls Strength.

keep-hold:
  name: Keeping a hold
  parameters:
    pin: 0
    goal: to_win('attacker')
    foe_has_dice: >-
      count(foe_strength) + (count(look_up('hold-bonuses', 'grappling-defense', 'bonus')) if foe_grappling_defense else 0)
      > foe_dice_lost
  steps:
    - {use: grip, with: {extra: &pinning [{add: pin, for: Pin}]}}
    - {use: struggle, with: {yours: no, trained: foe_grappling_defense}}
    - {use: character-points, as: grip_cp, with: {rolled: grip, lead: grip - struggle, goal: goal, most: 2 if foe_has_dice else 0}}
    - outcome: escaped
      when: foe_has_dice and grip_cp_margin < to_win('attacker')
      if_reads: you {@when.verb} their total
      reads: They break free and the hold ends.
    - id: second-try
      when: foe_disengage and foe_has_dice
      steps:
        - {id: second_grip, use: grip, as: second, with: {second: yes, extra: *pinning}}
        - {id: second_struggle, use: struggle, as: second, with: {yours: no, second: yes, trained: foe_grappling_defense}}
        - {use: character-points, as: regrip_cp, with: {rolled: second_grip, lead: second_grip - second_struggle, goal: goal, spent: grip_cp_points}}
        - {outcome: escaped, when: regrip_cp_margin < goal}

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
        - {use: attack, with: {foe_spent: 0}}
        - use: knockdown
        - {id: hold-gained, note: "You have the foe in a [[sustained-hold]].", reads: "A hit starts a [[sustained-hold]]."}
    - id: later-turn
      when: later
      if_reads: On each later turn
      steps:
        - {use: keep-hold, when: not foe_has_struggled, with: {pin: pin}}
        - {id: hold-kept, note: "You keep the [[sustained-hold|hold]].", reads: no}
    - {id: held, effect: foe.held_by, to: you}
    - {id: pinned, effect: foe.pinned, to: count(pin) > 0}
    - {id: lock-ends, effect: foe.locked, to: no}
    - {id: choke-ends, effect: foe.choke_turn, to: 0}
    - {id: contest-settled, effect: foe.struggled, to: no}
    - {id: contest-made, effect: foe.struggled, to: yes, rounds: 1, when: later}
    - {id: stays-close, effect: you.moved_off, to: no}

hold:
  name: A hold that does damage each turn
  standard:
    called: a hold
    text: Only the first turn has an attack roll or costs Willpower. After that, a contest of Strength decides whether the hold goes on.
    kind: grab
    tags: [sustained-hold]
    stats: {initiative: +1D, attack: +1D, damage: +1D, move: any, willpower: any}
  parameters: {pin: 0, slows: no, before: [], while_held: []}
  steps:
    - {use: grab, with: {later: holding, pin: pin, slows: slows, before: [{insert: before}]}}
    - insert: while_held
    - {outcome: landed, when: not stats.damage.given, reads: It does no damage.}
    - use: damage
      with:
        later: holding
        spent: attack_cp_points + grip_cp_points + regrip_cp_points
        foe_spent: block_cp_points
        past_block: lead_over_block
    - use: knockout
    - {outcome_of: wound, reads: no}

choke:
  name: Staying conscious in a choke
  steps:
    - {id: counted, effect: foe.choke_turn, to: choke_turn}
    # Two dice never total less than 2, so the first two turns need no roll.
    - id: from-third-turn
      when: choke_turn >= 3
      reads: >-
        From turn {@when.1} on, the foe rolls {@breath.dice} with no wild die, and passes out if the total
        {@choked-out.when.verbs} the number of the turn.
      steps:
        - {roll: breath, label: Foe's roll to stay conscious, by: foe, dice: 2D, wild: off, against: choke_turn}
        - {outcome: choked-out, when: breath < choke_turn}
    - {outcome: choking, reads: While you hold them they can neither breathe nor call out.}

escape:
  name: One attempt to break a hold
  parameters: {extra: [], trained: knows_grappling_defense, spent: 0, goal: to_win('defender')}
  steps:
    - {use: struggle, with: {trained: trained, extra: [{from: extra}]}}
    - use: grip
      with: {yours: no, extra: [{add: "look_up('hold-bonuses', 'pin', 'bonus')", for: Pin, when: holder_pins}]}
      reads: The holder rolls Strength, with {@pin.add} for a pin.
    - {use: character-points, as: escape_cp, with: {rolled: struggle, lead: struggle - grip, goal: goal, spent: spent}}
    - outcome: free
      when: escape_cp_margin >= to_win('defender')
      if_reads: you {@when.verb} their total
      reads: You break free.

defense-roll:
  name: Your defense and the foe's attack
  parameters: {pool: required, extra: [], armed: no, unarmed: no, goal: to_win('defender')}
  steps:
    - {use: armed-block, as: own, with: {counts: unarmed and wielding}}
    - roll: defense
      called: your defense
      worked: Defense
      dice: pool
      if_no_dice: no-dice
      modifiers:
        - {from: extra}
        - *several-actions
        - *wounds
        - {add: pool, for: Force Point, when: using_force_point}
        - {add: own_armed_block, for: Weapon against bare hands}
    - {id: complication, note: *complication, when: wild_die == 'add' and defense.wild == 1, reads: no}
    - roll: assault
      label: Foe's attack
      called: their attack
      by: foe
      dice: foe_attack
      modifiers:
        - add: *weapon-against-bare-hands
          for: Weapon against a bare block
          when: armed and count(foe_attack) > 0 and not wielding
          reads: "{@add} if the attack is made with a weapon"
      reads: The foe rolls their attack.
    - {use: character-points, as: defense_cp, with: {rolled: defense, lead: defense - assault, goal: goal, most: 5}}

defend:
  name: A defense that replaces the difficulty
  standard:
    called: a defense
    text: Declare it or [[abort]] to it. Your total then stands against every attack of that kind for the rest of the turn.
    kind: block
    stats: {initiative: +1D, move: any, willpower: any}
    with: {pool: brawling_parry}
  parameters:
    pool: required
    extra: []
    armed: no
    unarmed: no # a blow that gets through is a bare one, at close quarters
    effects: []
    afterward: [] # steps that read the total
  steps:
    - use: declare
    - insert: effects
    - {use: defense-roll, with: {pool: pool, extra: [{from: extra}], armed: armed, unarmed: unarmed}}
    - insert: afterward
    - outcome: defended
      when: defense_cp_margin >= to_win('defender')
      say: Other attacks of this kind must {to_win('attacker').verb} {defense + defense_cp_gain} to hit you this turn.
      reads: The attack fails if you {@when.verb} their total.
    - {use: own-maka-wara, when: unarmed}
    - {outcome: struck, reads: Otherwise it hits you.}

guard:
  name: A block that stands for the rest of the turn
  parameters: {against: required, counts: yes}
  steps:
    - {id: kind, effect: you.guard, to: against, rounds: 1}
    # A weapon's bonus depends on the attack, so each attack adds it again.
    - {let: standing, quiet: yes, be: defense + defense_cp_gain - own_armed_block}
    - {id: total, effect: you.guard_total, to: standing if counts else 0, rounds: 1}
    - {id: weak-side, effect: you.weak_guard_total, to: standing, rounds: 1, when: not counts}

take-damage:
  name: Resisting the foe's damage
  parameters: {toughness: strength, spent: 0}
  steps:
    - {roll: harm, label: Foe's damage, by: foe, dice: foe_damage, reads: The foe rolls damage.}
    - roll: soak
      label: Your resistance
      called: your resistance
      dice: toughness
      modifiers: [{add: armor, for: Armor, reads: no}, {add: toughness, for: Force Point, when: using_force_point}]
      reads: Roll {toughness} plus armor as your [[resistance]].
    - {use: character-points, as: soak_cp, with: {rolled: soak, lead: soak - harm, goal: 1, most: 5, spent: spent}}
    - table: injury
      label: Your wound level
      from: wound-levels
      at: -soak_cp_margin
      reads: Subtract that from the damage, and find your own result on [[wound-levels]].
    - {use: injure, swapped: yes, with: {level: injury}}

suffer:
  name: The verdict on your own wound
  steps:
    - id: wounds-add-up
      when: your_wound != 'unhurt' and injury >= 'wounded'
      reads: no
      steps:
        - {let: wounds_in_all, label: With earlier wounds, be: "look_up('stacking-wounds', your_wound, injury, 'killed')"}
        - {outcome: you-killed, when: wounds_in_all == 'killed'}
        - {outcome: you-mortally-wounded, when: wounds_in_all == 'mortally-wounded'}
        - {outcome: you-incapacitated, when: wounds_in_all == 'incapacitated'}
        - {outcome: you-wounded-twice, when: wounds_in_all == 'wounded-twice'}
    - {outcome: you-killed, when: injury == 'killed', reads: no}
    - {outcome: you-mortally-wounded, when: injury == 'mortally-wounded', reads: no}
    - {outcome: you-incapacitated, when: injury == 'incapacitated', reads: no}
    - {outcome: you-wounded, when: injury == 'wounded', reads: no}
    - {outcome: you-knocked-out, when: injury == 'stunned' and your_stun_tally + 1 >= count(strength), reads: no}
    - {outcome: you-stunned, when: injury == 'stunned', reads: no}
    - {outcome: you-unhurt, reads: no}

slip-away:
  name: Leaving the foe's reach
  standard:
    called: leaving the foe's reach
    text: No dice are rolled. You need only be faster than the attacker.
    kind: evasion
    stats: {initiative: +1D, move: any, willpower: any}
  steps:
    - use: declare
    - outcome: too-slow
      when: initiative <= foe_initiative
      if_reads: your initiative {@when.verbs} the foe's
      reads: You are too slow, and they attack as usual.
    - {id: leaves, effect: you.moved_off, to: yes, rounds: 1}
    - outcome: evaded
      say: Move up to {move} m. The attack fails if that takes you out of its reach.
      reads: Otherwise you move first, and the attack fails if you leave its reach.

just-move:
  name: A maneuver with nothing to roll
  steps:
    - use: declare
    - {id: leaves, effect: you.moved_off, to: yes, rounds: 1, when: move > 0}
    - {outcome: moved, say: "Move up to {move} m.", reads: no}
