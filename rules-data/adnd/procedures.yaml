abilities:
  name: Ability adjustments
  steps:
    - {table: build, from: strength-adjustments, at: strength, quiet: yes}
    - {table: exceptional, from: exceptional-strength, at: exceptional_strength, when: strength == 18 and exceptional_strength > 0, quiet: yes}
    - {table: reflexes, from: dexterity-adjustments, at: dexterity, quiet: yes}
    - {let: strength_to_hit, be: exceptional.to_hit if strength == 18 and exceptional_strength > 0 else build.to_hit, called: your Strength bonus, quiet: yes}
    - {let: strength_damage, be: exceptional.damage if strength == 18 and exceptional_strength > 0 else build.damage, called: your Strength bonus, quiet: yes}

# Needs `abilities` before it. Sets `attack` and `hits`. With `by_foe`, use it swapped and give the foe's THAC0, which has its bonuses in it.
attack-roll:
  name: Attack roll
  parameters: {target_ac: foe_ac, extra: [], by_foe: no, thac0: thac0}
  steps:
    - roll: attack
      label: "{\"Foe's grip\" if by_foe else 'Attack'}"
      called: "{'its grip' if by_foe else 'your attack'}"
      worked: "{'' if by_foe else 'Attack'}"
      dice: 1d20
      against: thac0 - target_ac
      reads: >-
        {'The holder rolls' if by_foe else 'You roll'} {@dice} to hit, and {'needs' if by_foe else 'need'} to {@hits.be.verb3}
        {'its THAC0 − ' if by_foe else ''}{target_ac if by_foe else @against}. Add{' its rank and Strength bonuses, and these' if by_foe else ''}:
      modifiers:
        - {add: rank.to_hit, for: Rank, when: not by_foe, reads: "your [[ranks|rank]] and Strength bonuses"}
        - {add: strength_to_hit, for: Strength, when: not by_foe, reads: no}
        - {add: stats.to_hit, for: This skill}
        - {from: extra}
        - {from: attack-modifiers, when: not by_foe}
    - let: hits
      be: attack.natural == 20 or (attack.natural > 1 and attack.margin >= 0)
      called: "{'the foe hits' if by_foe else 'you hit'}"
      opposite: "{'the foe misses' if by_foe else 'you miss'}"
      quiet: yes

# What any melee attack does to the fighters, whether or not it hits.
closing-in:
  name: Closing with the foe
  parameters: {with_weapon: no}
  gives: []
  steps:
    - {id: opening-passes, effect: you.opening, to: nobody}
    - id: provokes
      effect: foe.opportunity
      to: you
      when: >-
        you.round_number > 0 and you.rank == 'proficiency' and not (with_weapon or you.armed)
        and foe.armed and foe.opportunities_left > 0 and not foe.defending

# Ends the roll if the foe answers with a block and wins. Needs `attack`, which has hit. `block-roll` is the same from the blocker's side.
foe-block:
  name: The foe's block
  parameters: {missile: no, with_weapon: no}
  gives: []
  steps:
    - id: answer
      when: foe_blocks
      reads: no
      steps:
        - roll: parry
          label: Foe's block
          by: foe
          dice: 1d20
          against: foe_block_thac0 - 4
          modifiers:
            - {add: foe_block_bonus, for: Skill}
            - {add: -4, for: Bare hands against a weapon, when: with_weapon and foe_unarmed}
            - {add: missile_penalty, for: Missile, when: missile}
            - {add: -2, for: The foe is in agony, when: foe_in_pain}
        - {let: parry_hits, be: parry.natural == 20 or (parry.natural > 1 and parry.margin >= 0), quiet: yes}
        - {let: parry_wins, be: parry_hits and parry.natural <= attack.natural - to_win('defender'), quiet: yes}
        - {id: opening, effect: foe.opening, to: you, rounds: 2, when: parry_wins and not missile and foe.knows.basic_lock}
        - {id: blocked, outcome: foe-blocks, when: parry_wins, say: "The [[term:block]] wins, with a natural {parry.natural} against {attack.natural}."}
        - {id: block-misses, note: "The foe's [[term:block]] misses.", when: not parry_hits}
        - {id: block-too-high, note: "The foe's [[term:block]] is good enough, but its natural {parry.natural} loses to {attack.natural}.", when: parry_hits}

# Ends the roll unless the attack hits. Sets `attack`.
hit-or-miss:
  name: Attack on a foe's Armor Class
  standard:
    called: a roll to hit
    text: Strikes and touches begin like this.
    stats: {to_hit: +1}
  parameters: {extra: [], with_weapon: no}
  steps:
    - {use: abilities}
    - {use: closing-in, with: {with_weapon: with_weapon}}
    - {use: attack-roll, with: {target_ac: foe_ac + (2 if foe_in_pain else 0), extra: [{from: extra}, {from: target-modifiers}]}}
    - {id: natural-one, note: "A [[natural-roll|natural 1]] always misses.", when: attack.natural == 1 and attack.margin >= 0, reads: no}
    - {outcome: miss, when: not hits, reads: "If you fall short, you miss. A [[natural-roll|natural roll]] of {@attack-roll.hits.be.bound} always hits, and a natural {@attack-roll.hits.be.2} always misses. A foe who spent an attack to [[term:block]] may still stop you."}
    - {use: foe-block, with: {with_weapon: with_weapon}}

# Sets `real` and `temporary` from a damage total.
split-damage:
  name: Real and temporary damage
  parameters: {total: required, all_real: no}
  steps:
    - let: real
      label: Real damage
      be: total if all_real else total * max(rank.least_real, min(real_share.percent, rank.most_real)) / 100
      reads: >-
        Of that, {@ranks.proficiency.least_real}% (rounded down) is [[real-damage]], unless your rank allows another
        share. The rest is [[temporary-damage|temporary]].
    - {let: temporary, label: Temporary damage, be: total - real, reads: no}

# For the by-hand text, which gives the dice of two ranks and not the roller's own. Needs `has_own_dice` and `own_dice`.
listed-dice:
  name: A rank's damage dice
  parameters: {of_rank: required, bigger_dice: no}
  gives: [blow, critical]
  steps:
    - let: blow
      quiet: yes
      cases:
        - {id: own, when: has_own_dice, be: stats.damage + pool(own_dice) * (count(of_rank) - 1)}
        - {id: bigger, when: bigger_dice, be: "step_up(of_rank, [3, 4, 6, 8, 10, 12])"}
        - {id: usual, be: of_rank}
    - {let: critical, be: "own_dice if has_own_dice else dice(1, sides(blow))", quiet: yes}

strike:
  name: Striking
  standard:
    called: a strike
    text: Every punch, kick, knee, elbow and head butt is rolled like this.
    stats: {to_hit: +1}
  parameters: {bigger_dice: no, always_critical: no, on_hit: [], on_knockdown: []}
  steps:
    - {let: armed, be: count(weapon) > 0, called: you strike with a worn weapon, opposite: you strike unarmed, quiet: yes}
    - use: hit-or-miss
      with:
        with_weapon: armed
        extra:
          - {add: weapon_bonus, for: Magic weapon, when: armed}
          - {add: +4, for: Armed against unarmed, when: armed and foe_unarmed}
    - id: is-critical
      let: critical
      be: always_critical or (criticals != 'off' and attack.natural >= rank.critical and (criticals == 'natural' or attack.margin >= 5))
      called: the hit is critical
      quiet: yes
    - {let: has_own_dice, be: stats.damage.given and not stats.damage.signed, quiet: yes}
    - {let: own_dice, be: stats.damage - pips(stats.damage), quiet: yes}
    - id: novice-dice
      use: listed-dice
      as: novice
      with: {of_rank: "look_up('ranks', 'proficiency', 'dice')", bigger_dice: bigger_dice}
    - id: grand-dice
      use: listed-dice
      as: grand
      with: {of_rank: "look_up('ranks', 'grand-mastery', 'dice')", bigger_dice: bigger_dice}
    - {let: usual_dice, be: weapon if armed else rank.dice, quiet: yes}
    - let: blow_dice
      be: >-
        stats.damage + pool(own_dice) * (count(rank.dice) - 1) if has_own_dice and not armed
        else step_up(usual_dice, [3, 4, 6, 8, 10, 12]) if bigger_dice else usual_dice
      quiet: yes
    - {let: critical_dice, be: "blow_dice if armed else own_dice if has_own_dice else dice(1, sides(blow_dice))", quiet: yes}
    - {let: atemi_bonus, be: 0 if armed else atemi, quiet: yes}
    - roll: blow
      label: Damage
      worked: Damage
      dice: blow_dice
      reads: "Roll {novice_blow} for damage ({grand_blow} at Grand Mastery). A hit always does at least {@final-damage.be.1}. Add:"
      modifiers:
        - {add: rank.damage, for: Rank, reads: "your rank and Strength bonuses, and +1 for each Atemi"}
        - {add: "min(strength_damage, highest(blow_dice) + atemi_bonus) if strength_cap else strength_damage", for: Strength, reads: no}
        - {add: atemi_bonus, for: Atemi, reads: no}
        - {add: stats.damage, for: This skill, when: stats.damage.signed}
        - {add: weapon_bonus, for: Magic weapon, when: armed}
        - {add: +4, for: Armed against unarmed, when: armed and foe_unarmed}
        - id: always-critical
          add: critical_dice
          for: Critical hit
          when: always_critical
          reads: "{novice_critical} more, because any hit is a [[critical-hit]]"
        - id: rolled-critical
          add: critical_dice
          for: Critical hit
          when: criticals != 'off' and critical and not always_critical
          reads: >-
            {novice_critical} more for a [[critical-hit]], if your natural die {@is-critical.be.verbs} {@ranks.proficiency.critical}
            ({@ranks.high-mastery.critical} from High Mastery) and you hit by {@is-critical.be.1 if criticals == 'margin' else 0} or more
    - {id: final-damage, let: damage, be: "max(1, blow)", quiet: yes}
    - {use: split-damage, with: {total: damage, all_real: armed}}
    - &damage-taken
      id: damage-taken
      note: "The foe takes {damage} damage: {real} [[real-damage|real]] and {temporary} [[temporary-damage|temporary]]."
      reads: no
    - &damage-lasts {id: damage-lasts, effect: foe.damage_taken, add: damage}
    - &part-wears-off {id: part-wears-off, effect: foe.temporary_damage, add: temporary}
    - {insert: on_hit}
    - {let: knockdown_die, be: 1d8 if bigger_dice else 1d6, quiet: yes}
    - id: knockdown-check
      reads: >-
        Roll {knockdown_die} for [[knockdown]]. If it {@staggered.be.verbs} the number for the foe's [[sizes|size]], the foe rolls
        {@save.dice}, and falls [[prone]] if that {@felled.be.verbs} its [[saving-throw]].
      steps:
        # A die that can't reach the foe's number isn't thrown.
        - {let: may_fall, be: foe_size != 'gargantuan' and highest(knockdown_die) >= foe_size.knockdown, quiet: yes}
        - {roll: knockdown, label: Knockdown die, dice: knockdown_die, against: foe_size.knockdown, when: may_fall}
        - {let: staggered, be: may_fall and knockdown.margin >= 0, quiet: yes}
        - {roll: save, label: Foe's save against death, by: foe, dice: 1d20, against: foe_save, modifiers: [&foe-in-agony {add: -2, for: The foe is in agony, when: foe_in_pain}], when: staggered}
        - {let: felled, be: staggered and save.margin < 0, called: it falls, quiet: yes}
    - {insert: on_knockdown}
    - {outcome: critical-knockdown, when: felled and critical, reads: no}
    - {outcome: knockdown, when: felled, reads: no}
    - {id: critical-hit, outcome: critical, when: critical, reads: no}
    - {outcome: hit, reads: no}

# Ends the roll unless the touch lands and the foe fails its save.
nerve-touch:
  name: Touching a nerve
  standard:
    called: a nerve touch
    text: Pain, Paralyzing, Stunning and Disabling Touch all begin like this. None of them does damage.
    stats: {to_hit: -4}
  parameters: {extra: []}
  steps:
    - {use: hit-or-miss, with: {extra: [{from: extra}]}}
    - roll: save
      label: Foe's save against paralyzation
      by: foe
      dice: 1d20
      against: foe_save
      modifiers: [*foe-in-agony]
      reads: The foe rolls {@dice} against paralyzation. If that {@saved.when.verbs} its [[saving-throw]], the touch does nothing.
    - {outcome: saved, when: save.margin >= 0, reads: no}

# Sets `rounds`.
duration:
  name: How long an effect lasts
  steps:
    - {roll: duration, label: Rounds, dice: stats.duration, when: count(stats.duration) > 0, otherwise: pips(stats.duration)}
    - {id: final-rounds, let: rounds, be: "max(duration, rounds_left)", quiet: yes}
    - {id: how-long, note: "This lasts {rounds} round(s)."}

effect:
  name: A skill's listed effect
  steps:
    - {id: listed-effect, note: "{stats.effect}.", when: stats.effect.given, reads: "If it works: {stats.effect}."}
    - {use: duration, when: stats.duration.given, reads: "The effect lasts {stats.duration} round(s)."}

# Ends the roll unless the check succeeds.
ability-check:
  name: Ability check
  parameters: {score: required, failure: failed}
  steps:
    - {roll: check, label: Check, dice: 1d20, against: score, reads: "Roll {@dice}. The check succeeds if it shows {not @failure.when.bound}."}
    - {outcome: failure, when: check > score, reads: no}

# Ends the roll unless the attacker wins. The defender wins ties, and need not roll against a natural 1.
# For the defender's side, use it swapped, with `defending` and with the two THAC0s exchanged.
contest:
  name: Opposed attack roll
  parameters: {failure: resisted, extra: [], defending: no, thac0: thac0, foe_thac0: foe_thac0}
  steps:
    - {use: abilities}
    - use: attack-roll
      with:
        target_ac: contest_ac
        by_foe: defending
        thac0: thac0
        extra: [{from: extra}, {from: target-modifiers, when: "'escape' not in tags"}]
    - roll: counter
      label: "{'Your roll' if defending else \"Foe's roll\"}"
      called: "{'your roll' if defending else \"the foe's roll\"}"
      worked: "{'Escape' if defending else ''}"
      by: foe
      dice: 1d20
      against: foe_thac0 - contest_ac
      modifiers:
        - {add: -2, for: The foe is in agony, when: foe_in_pain and not defending}
        - {add: rank.to_hit, for: Rank, when: defending, reads: "your [[ranks|rank]] and Strength bonuses"}
        - {add: strength_to_hit, for: Strength, when: defending, reads: no}
        - {from: attack-modifiers, when: defending}
      when: attack.natural > 1 and (defending or not foe_helpless)
      reads: >-
        Unless {'its' if defending else 'your'} die shows a {@when.1}{'' if defending else ' or the foe is helpless'},
        {'you roll' if defending else 'the foe rolls'} {@dice} too, and must {@foe_hits.be.verb3}
        {'your' if defending else 'its'} THAC0 − {contest_ac}. Add{':' if defending else " the foe's rank and Strength bonuses to that roll."}
    - let: foe_hits
      be: counter.natural == 20 or (counter.natural > 1 and counter.margin >= 0)
      called: "{'you hit' if defending else 'the foe hits'}"
      opposite: "{'you miss' if defending else 'the foe misses'}"
      quiet: yes
    - {let: defenders_die, be: counter.natural, called: "{'your natural roll' if defending else \"the foe's natural roll\"}", quiet: yes}
    - {id: you-miss, outcome: failure, when: not hits, say: "{\"The foe's\" if defending else 'Your'} half of the [[opposed-roll]] misses.", reads: no}
    - id: foe-wins
      outcome: failure
      when: foe_hits and attack.natural >= defenders_die + to_win('defender')
      say: >-
        You both hit, {'and its' if defending else 'but your'} natural {attack.natural} isn't lower than
        {'your' if defending else 'its'} {counter.natural}, so {'you win' if defending else 'the foe wins'} the [[opposed-roll]].
      reads: >-
        On either side, a [[natural-roll|natural roll]] of {@foe_hits.be.bound} always hits and a natural {@foe_hits.be.2} always misses.
        {'If the holder misses, you are free. If only the holder hits, the lock holds.' if defending else 'If you miss, you lose. If only you hit, you win.'}
        If you both hit, the lower natural die wins, so {'you are free if its' if defending else 'you lose if your'} die shows {@when.bound}.

# Ends the roll unless the foe is thrown. Sets `falls` and `throw_dice`.
throw:
  name: Throwing
  standard:
    called: a throw
    text: First choose to throw for damage or for distance.
    with: {for_damage: throw_for == 'damage'}
  parameters: {for_damage: required}
  steps:
    - id: limits
      reads: The foe must be within {@size-limit.when.1} [[size-category]] of you. To be thrown for distance, it must also be light enough.
      steps:
        - {id: size-limit, outcome: impossible, when: abs(size.step - foe_size.step) > 1, say: "The foe must be within one [[size-category]] of you."}
        - {id: weight-limit, outcome: impossible, when: too_heavy and not for_damage, say: The foe is too heavy to throw for distance.}
    - {use: closing-in}
    - {use: contest, with: {extra: [{from: throw-modifiers}]}}
    - {let: has_own_dice, be: stats.damage.given and not stats.damage.signed, quiet: yes}
    - {let: uncapped_dice, be: stats.damage if has_own_dice else none, modifiers: [{from: throw-damage}], called: the throw's dice, quiet: yes}
    - {let: throw_dice, be: "min(uncapped_dice, 20d6)", called: the throw's dice, quiet: yes}
    - roll: impact
      label: Damage
      called: the damage
      worked: Damage
      dice: throw_dice
      reads: >-
        If you win, roll the [[throw-damage|throw damage]], normally
        {stats.damage if has_own_dice else @throw-damage.a-small-or-larger-thrower.add}. The total is at least
        {@final-damage.be.1}.
      modifiers:
        - {add: rank.damage, for: Rank, when: for_damage, reads: "In a throw for damage, add your rank, Strength and Atemi bonuses."}
        - {add: "min(strength_damage, highest(throw_dice) + atemi) if strength_cap else strength_damage", for: Strength, when: for_damage, reads: no}
        - {add: atemi, for: Atemi, when: for_damage, reads: no}
        - {add: stats.damage, for: This skill, when: stats.damage.signed}
    - {id: final-damage, let: damage, be: "max(1, impact)", quiet: yes}
    - {use: split-damage, with: {total: damage}}
    - *damage-taken
    - *damage-lasts
    - *part-wears-off
    - id: for-distance
      when: not for_damage
      if_reads: you throw for distance
      reads: >-
        The foe flies {@distance.be.1} squares for each square along the longest side of your space. It rolls {@save.dice} against
        [[knockdown]], and lands [[prone]] if that {@falls.be.verbs} its [[saving-throw]].
      steps:
        - {let: distance, label: Distance, be: 4 * space, unit: squares, worked: Distance}
        - {roll: save, label: Foe's save against knockdown, by: foe, dice: 1d20, against: foe_save, modifiers: [*foe-in-agony], when: not foe_helpless}
        - {id: lands-standing, effect: foe.prone, to: no, when: not foe_helpless and save.margin >= 0}
        - {id: out-of-your-lock, effect: foe.held_by, to: nobody}
        - {id: out-of-your-touch, effect: you.touching, to: nobody, when: you.touching == foe}
        - {id: loses-its-touch, effect: foe.touching, to: nobody}
        - {id: loses-its-lock, effect: you.held_by, to: nobody, when: you.held_by == foe}
    - {id: opening, effect: you.opening, to: foe, rounds: 2, when: for_damage and you.knows.basic_lock}
    - {let: falls, be: for_damage or foe_helpless or save.margin < 0, called: the foe fails its save, opposite: the foe makes its save, quiet: yes}

throw-and-land:
  name: Throw for damage or for distance
  parameters: {on_success: []}
  steps:
    - {let: slam, be: throw_for == 'damage', called: you throw for damage, opposite: you throw for distance, quiet: yes}
    - {use: throw, with: {for_damage: slam}}
    - {id: slammed, note: The foe lands in a square of your choice next to you., when: slam, reads: "If you throw for damage, the foe lands [[prone]] in a square of your choice next to you."}
    - {id: thrown-far, note: "The foe flies {distance} squares.", when: not slam, reads: no}
    - {insert: on_success}
    - {outcome: thrown-down, when: falls, reads: no}
    - {outcome: thrown, reads: no}

# Ends the roll unless you win.
lock:
  name: Locking
  standard:
    called: a lock
    text: Name the limbs that you use and the limbs that you trap. You are the holder, and the foe is the defender.
  parameters: {failure: resisted}
  steps:
    - id: size-limit
      when: "'escape' not in tags"
      reads: You can't lock a foe that is {@impossible.when.bound} [[size-category|size categories]] larger than you.
      steps:
        - {outcome: impossible, when: foe_size.step - size.step >= 2, say: "The foe is two or more [[size-category|size categories]] larger than you."}
    - {use: closing-in, when: "'escape' not in tags"}
    - use: contest
      with:
        failure: failure
        extra:
          - {from: lock-modifiers}
          - {from: whole-body-modifiers}
          # Where every limb takes part, these count the ones that were not typed.
          - &every-limb-used
            id: every-limb-used
            add: 2 * (limb_count - limbs_used)
            for: The holder's other limbs
            when: whole_body_move and limb_count > limbs_used
            reads: no
          - &every-limb-locked
            id: every-limb-locked
            add: -4 * (foe_limb_count - limbs_attacked)
            for: The defender's other limbs
            when: (whole_body_attack or (foe_whole_body_move and 'escape' in tags)) and foe_limb_count > limbs_attacked
            reads: no
    - {use: lock-holds}
    - id: price-of-the-move
      note: "After your [[whole-body-move]], you can do nothing else while the lock lasts."
      when: whole_body_move
      reads: "A [[whole-body-move]] uses all your limbs, so count them all. You can then do nothing else while the lock lasts."

# What a holder's win does. "You" are the holder.
lock-holds:
  name: The lock holds
  parameters: {all_in: whole_body_move, defender_all_in: foe_whole_body_move, can_pin: whole_body_lock, own_limbs: limb_count, defender_limbs: foe_limb_count}
  steps:
    - {id: limbs-caught, effect: foe.lock, to: limbs, when: foe.held_by != you}
    - id: whole-body
      when: whole_body_attack or (defender_all_in and can_pin and 'escape' in tags)
      steps:
        - {id: body-caught, effect: foe.lock, to: "'pinned' if foe.lock == 'pinned' or (whole_body_attack and 'escape' in tags) else 'whole-body'"}
        - {id: must-wait, effect: foe.must_wait, to: yes, rounds: 1, when: foe.lock == 'whole-body'}
    - {id: held, effect: foe.held_by, to: you}
    - {id: holding, effect: you.holding, to: foe}
    - {id: limbs-locked, effect: foe.limbs_locked, to: "max(limbs_attacked, defender_limbs if whole_body_attack or (defender_all_in and 'escape' in tags) else 1)"}
    - {id: limbs-used, effect: foe.holder_limbs, to: "max(limbs_used, own_limbs if all_in else 1)"}
    - {id: all-in, effect: foe.holder_all_in, to: all_in}

# The contest from the side of the one who is held. Its parameters hide the inputs of the same names, so that the lock tables see the foe as the holder.
struggle:
  name: Struggle against a lock
  parameters:
    size: required
    foe_size: required
    armor: required
    limb_count: required
    foe_limb_count: required
    whole_body_move: required
    foe_whole_body_move: required
    whole_body_lock: required
    foe_whole_body_lock: required
    foe_untrained: required
    foe_lacks_lock: required
  steps:
    - use: contest
      swapped: yes
      with:
        failure: escaped
        defending: yes
        thac0: foe_thac0
        foe_thac0: thac0
        extra: [{from: lock-modifiers}, {from: whole-body-modifiers}, *foe-in-agony, *every-limb-used, *every-limb-locked]

# Rolls only if the foe's damage is known. Needs `foe_attack` before it.
take-hit:
  name: The foe's damage
  parameters: {missile: no}
  gives: []
  steps:
    - id: known-damage
      when: count(foe_damage) > 0
      reads: no
      steps:
        - roll: foe_blow
          label: Foe's damage
          by: foe
          dice: foe_damage
          modifiers:
            - {id: armed-blow, add: +4, for: Armed against unarmed, when: foe_armed and not missile}
            - add: foe_critical_dice
              for: Critical hit
              when: criticals != 'off' and foe_attack.natural >= foe_critical and (criticals == 'natural' or foe_attack.margin >= 5)
        - {id: damage-said, note: "You take {max(1, foe_blow)} damage."}
        - {id: damage-taken, effect: you.damage_taken, add: "max(1, foe_blow)"}
        - {id: temporary-share, effect: you.temporary_damage, add: "max(1, foe_blow) - max(1, foe_blow) * foe.real_percent / 100", when: not missile}

# Sets `foe_attack` and `foe_hits`.
foe-attack-roll:
  name: The foe's attack roll
  parameters: {missile: no, on_ac: [], on_attack: []}
  gives: [defense, foe_attack, foe_hits]
  steps:
    - {table: footwork, from: dexterity-adjustments, at: dexterity, quiet: yes}
    - let: defense
      label: Your AC
      worked: AC
      be: ac
      reads: "Start from your [[armor-class]], in which lower is better. Allow for a [[sticking-touch]], for agony, for lying [[prone]] under missiles, and for these:"
      modifiers:
        - {add: -evade, for: Evade, when: not encumbered, reads: "−1 for each Evade, if you are unarmed and unencumbered"}
        - {add: -iron_skin, for: Iron Skin, when: armor == 'unarmored', reads: "−1 for each Iron Skin, if you wear no armor"}
        - {add: -2, for: Sticking Touch on this foe, when: sticking == 'this-foe'}
        - {add: -2, for: Prone against a missile, when: prone and missile}
        - id: no-dexterity
          add: max(0, min(-footwork.ac, 10 - ac))
          for: No Dexterity bonus from the rear
          when: attacked_from == 'rear' and not all_around_sight
          reads: "no Dexterity bonus or shield against an attack from the rear, unless you have All Around Sight"
        - {add: +2, for: You are in agony, when: in_pain}
        - {add: ac_change, for: The situation}
        - {from: on_ac}
    - roll: foe_attack
      label: Foe's attack
      called: its attack
      by: foe
      dice: 1d20
      against: foe_thac0 - defense
      reads: "The foe rolls {@dice} to hit, and needs to {@foe_hits.be.verb3} its THAC0 − your AC. It adds any [[target-modifiers|target modifiers]] for your being prone, stunned or in its lock, and these:"
      modifiers:
        - {from: on_attack}
        - {add: +4, for: Armed against unarmed, when: foe_armed and not missile, reads: "{@add} with a melee weapon if you are unarmed"}
        - {add: +1, for: From the flank, when: attacked_from == 'flank' and not all_around_sight, reads: "{@add} from your flank or {@from-the-rear.add} from your rear, unless you have All Around Sight"}
        - {add: +2, for: From the rear, when: attacked_from == 'rear' and not all_around_sight, reads: no}
        - {add: +4, for: You are prone, when: prone and not prone_fighting and not missile and not defenseless}
        - {add: +2, for: "You are prone, with Prone Fighting", when: prone and prone_fighting and not missile and not defenseless}
        - {add: +4, for: You are stunned or helpless, when: defenseless}
        - {add: +2, for: The foe holds you in a lock, when: in_lock}
        - *foe-in-agony
    - let: foe_hits
      be: foe_attack.natural == 20 or (foe_attack.natural > 1 and foe_attack.margin >= 0)
      called: the foe hits
      opposite: the foe misses
      quiet: yes

foe-attack:
  name: Being attacked
  standard:
    called: an attack on you
    text: You roll nothing. Your defensive skills change the foe's roll.
  parameters: {missile: no, on_ac: [], on_attack: []}
  steps:
    - {use: foe-attack-roll, with: {missile: missile, on_ac: [{from: on_ac}], on_attack: [{from: on_attack}]}}
    - {use: take-hit, with: {missile: missile}, when: foe_hits, reads: no}
    - {id: usual-damage, note: The foe rolls damage as usual., when: foe_hits and count(foe_damage) == 0, reads: no}
    - {id: armed-foe, note: "The foe is armed and you are not, which adds {@take-hit.armed-blow.add} to the damage.", when: foe_hits and foe_armed and not missile, reads: no}
    - {outcome: struck, when: foe_hits, reads: "If it falls short, it misses. A [[natural-roll|natural roll]] of {@foe-attack-roll.foe_hits.be.bound} always hits, and a natural {@foe-attack-roll.foe_hits.be.2} always misses."}
    - {outcome: foe-misses, reads: "A hit does the foe's usual damage{'' if criticals == 'off' else ', and can be a critical hit'}. A melee weapon does {@take-hit.armed-blow.add.1} more if you are unarmed."}

# Needs `abilities` before it. Sets `foe_hits`, `block_hits` and `stopped`. You are the defender, so you win ties.
block-roll:
  name: Block roll
  parameters: {missile: no, extra: []}
  steps:
    - use: foe-attack-roll
      with: {missile: missile}
      reads: The foe makes its [[roll:foe-attack|attack roll]] against your AC. If it misses, you are safe. A [[natural-roll|natural roll]] of {@foe-attack-roll.foe_hits.be.bound} always hits, and a natural {@foe-attack-roll.foe_hits.be.2} always misses.
    - roll: block
      label: Block
      called: your block
      worked: Block
      dice: 1d20
      against: thac0 - 4
      when: foe_hits
      reads: "If it hits, roll {@dice} to block. You need to {@block_hits.be.verb3} {@against}, adding:"
      modifiers:
        - {add: rank.to_hit, for: Rank, reads: "your [[ranks|rank]] and Strength bonuses"}
        - {add: strength_to_hit, for: Strength, reads: no}
        - {add: stats.to_hit, for: This skill}
        - {from: extra}
        - {add: -4, for: Bare hands against a weapon, when: foe_armed and not missile, reads: "{@add} with bare hands against a melee weapon"}
        - {add: missile_penalty, for: Missile, when: missile, reads: "0 to −8 against a missile, as the GM judges"}
        - {from: attack-modifiers}
    - {let: block_hits, be: block.natural == 20 or (block.natural > 1 and block.margin >= 0), quiet: yes}
    - {let: attackers_die, be: foe_attack.natural, called: the foe's natural roll, quiet: yes}
    - let: stopped
      be: block_hits and block.natural <= attackers_die - to_win('defender')
      called: you stop the attack
      quiet: yes
    - {use: take-hit, with: {missile: missile}, when: foe_hits and not stopped, reads: no}

block:
  name: Blocking
  standard:
    called: a block
    text: A block costs you one attack, unless a skill says otherwise.
    stats: {to_hit: +1}
  parameters: {missile: no, extra: [], on_success: []}
  steps:
    - {use: abilities}
    - {use: block-roll, with: {missile: missile, extra: [{from: extra}]}}
    - id: verdict
      reads: >-
        A [[natural-roll|natural roll]] of {@block-roll.block_hits.be.bound} always succeeds, and a natural {@block-roll.block_hits.be.2} always fails.
        If your block succeeds, the lower natural die wins, so yours must show {@block-roll.stopped.be.bound}. Otherwise you are hit.
        A melee weapon does {@take-hit.armed-blow.add.1} more damage if you are unarmed.
      steps:
        - {outcome: foe-misses, when: not foe_hits}
        - {id: armed-foe, note: "The foe is armed and you are not, which adds {@take-hit.armed-blow.add} to the damage.", when: foe_armed and not missile and not stopped}
        - {id: usual-damage, note: The foe rolls damage as usual., when: not stopped and count(foe_damage) == 0}
        - {id: block-misses, note: "Your [[term:block]] misses.", when: not block_hits}
        - id: block-too-high
          note: "Your [[term:block]] is good enough, but its natural {block.natural} is {'higher' if block.natural > foe_attack.natural else 'no lower'} than the foe's {foe_attack.natural}."
          when: block_hits and not stopped
        - {outcome: struck, when: not stopped}
    - {id: opening, effect: you.opening, to: foe, rounds: 2, when: not missile and you.knows.basic_lock}
    - {insert: on_success}
    - {outcome: blocked, reads: no}
