name: Multiple Strikes
pose: one-two
kind: strike
summary: Two blows for the price of one action.
aliases: [Flurry, Double strike]
stats: {difficulty: Moderate, damage: "+1D, then 3D (flat)", effect: Second attack is free}
tags: [move/multiple-strikes]
text: |
  If your first blow lands, you follow it with a [[free-attack]]. Roll martial arts again for that one, against the same
  parry or dodge if there is one.

  The first blow deals your Strength {stats.damage}, and the second deals a flat {stats.damage.then}. Find a
  [[wound-levels|wound level]] for each, and [[repeated-wounds|combine them]].
inputs:
  foe_strength_dice:
    label: Foe's whole dice of Strength
    called: the foe's whole dice of Strength
    help: The stuns that knock them out, which a Force Point does not change.
    default_from: count(foe_strength)
    min: 0
    by_hand: no
    fill: count(foe.strength)
steps:
  - use: technique
  - roll: follow_up
    label: Second attack
    dice: martial_arts
    modifiers:
      - {add: martial_arts, for: Force Point, when: force_point}
      - {from: roll-modifiers}
    reads: If it lands, roll your martial arts again for a second attack.
  - {id: follow-up-complication, use: complication, with: {face: follow_up.wild, of: "'second attack'"}}
  - let: standing_parry
    be: attack + parry_margin if foe_points_left > 0 else parry
    called: the same parry or dodge
    quiet: yes
  - let: undefended
    be: foe_parry == none or (foe_defends != 'parry' and parry < foe_block_difficulty)
    called: the foe is not defending
    quiet: yes
  - let: lands_twice
    label: Second blow lands
    called: the second blow lands
    opposite: the second blow misses
    be: >-
      follow_up >= base_difficulty if undefended else
      follow_up >= standing_parry + to_win('attacker')
    reads: >-
      That one lands if it {@be.verbs2} the same parry or dodge, or {@be.verbs1} {base_difficulty} if the foe is not defending.
  - {use: strength-damage, with: {foe_spent: parry_spent}}
  - {outcome_of: wound, when: not lands_twice, if_reads: the second blow missed, reads: You are done.}
  - roll: second_damage
    label: Second damage
    called: the second blow's damage
    worked: Second damage
    dice: stats.damage.then
    reads: Otherwise roll a flat {@dice} for its damage.
  - {id: second-damage-complication, use: complication, with: {face: second_damage.wild, of: "'second damage'"}}
  - use: resist
    as: second
    with:
      against: second_damage
      spent: damage_spent
      foe_spent: parry_spent + resist_spent
      last_stun: foe_last_stun and blow != 'stunned'
    reads: The foe resists it with a new roll, which gives a second wound level.
  - id: lesser-stun
    note: The lesser blow also adds a [[stunned|stun]] to the foe's tally.
    when: min(blow, second_blow) == 'stunned'
    reads: no
  - id: two-stuns
    note: Two stuns are enough to knock out a foe with this little Strength, for 2D minutes.
    when: wound == 'stunned' and second_wound == 'stunned' and foe_strength_dice in [1, 2]
    reads: no
  - {let: lesser, be: "min(blow, second_blow)", called: even the milder result, quiet: yes}
  - id: two-wounds
    when: lesser >= 'wounded'
    steps:
      - {let: both, be: "look_up('repeated-wounds', wound, second_blow, 'unhurt')", quiet: yes, called: the two together, reads: "Combine the two on [[repeated-wounds]]."}
      - {outcome: wounded-twice, when: both == 'wounded-twice', reads: no}
      - {outcome: incapacitated, when: both == 'incapacitated', reads: no}
      - {outcome: mortally-wounded, when: both == 'mortally-wounded', reads: no}
      - {outcome: killed, when: both == 'killed', reads: no}
  - {outcome_of: "max(wound, second_wound)", reads: "Otherwise the worse result stands. Each [[stunned|stun]] counts, whatever the other blow did."}
examples:
  - text: Dara's 16 and her second attack of 12 both get past a thug's parry of 9. The blows beat his resistance by 5 and by 4, so he is wounded twice.
    set: {martial_arts: 5D, strength: 3D, foe_parry: 3D, foe_strength: 3D}
    dice: [4, 3, 3, 4, 2, 3, 3, 3, 2, 2, 3, 4, 1, 4, 4, 3, 3, 2, 3, 4, 5, 4, 3, 2, 2, 4]
    outcome: wounded-twice
    values: {attack: 16, follow_up: 12, damage: 14, second_damage: 12}
rulings:
  - source: The second attack has no penalty, but the guidelines say that this technique costs a die.
    ruling: The technique is one action and includes the first blow. The second attack adds no action.
    why: The technique then costs a die like any other, and the second attack still costs nothing.
    at_table: no
  - source: No difficulty is given for the second attack.
    ruling: The second attack is an ordinary one, and you get it only if the first blow lands.
    why: It is the reward for a technique that worked.
    at_table: no
  - source: The source does not say whether a parry that stops only the second blow earns a counterattack.
    ruling: Stopping only the second blow earns the foe no counterattack.
    why: Both blows are one action, and the foe's reaction to it has failed.
