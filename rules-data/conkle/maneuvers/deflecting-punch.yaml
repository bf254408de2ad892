name: Deflecting Punch
pose: counterpunch
aliases: [Counterpunch]
kind: block
summary: Block a punch and answer it at once.
stats: {xp: 2, initiative: +2D, attack: +0, damage: -1D, move: 0 m (fixed)}
requires: [{stat: dodge, at_least: 5D}, {stat: brawl, at_least: 3D}, punch-defense]
tags: [abort, move/counterstrike, move/block]
text: |
  If this maneuver's [[initiative]] is higher than that of a punch, you meet the punch and
  roll Brawling Parry as its difficulty. If it still hits, it does its usual damage. Then,
  if you are still standing, you punch back at once with this maneuver's Attack and Damage.
reaction:
  label: "{'Deflecting Punch' if declared else 'Abort to Deflecting Punch'}"
  when: attack.punch and you.pace + stats.initiative > attack.initiative
  sets: {foe_parry: you.parry}
  then: {sets: {answering: yes}}
main: [brawling_parry, brawl, foe_attack]
inputs:
  foe_damage: {fill: foe.strength * foe.multiplier}
outcomes:
  floored: {label: The punch puts you down, short: Floored, success: no, text: You make no counterpunch.}
  miss: {label: Your counterpunch misses}
  blocked: {label: The foe blocks your counterpunch}
steps:
  - use: declare
  - {outcome: too-slow, when: not answering and initiative <= foe_initiative, reads: "Your initiative must {not @when.verb} the foe's."}
  - {use: defense-roll, when: not answering, with: {pool: brawling_parry, unarmed: yes}}
  - {let: punched, quiet: yes, be: not answering and defense_cp_margin < to_win('defender')}
  - {id: punch-blocked, note: You block the punch., when: not (punched or answering), reads: no}
  - id: punch-lands
    when: punched
    if_reads: you {@punched.be.verb} their total
    reads: You [[resist-damage|resist the punch's damage]]. If it leaves you [[wounded]] or worse, or out cold, you make no counterpunch.
    steps:
      - use: own-maka-wara
      - {use: take-damage, with: {spent: defense_cp_points}}
      - outcome: floored
        when: injury in ['wounded', 'incapacitated', 'mortally-wounded', 'killed'] or (injury == 'stunned' and your_stun_tally + 1 >= count(strength))
        show: [injury]
      - {id: your-injury, note: "The punch hits you, and you are {injury}."}
  - use: attack
    with: {extra: [{add: -1D, for: Stunned by the punch, when: injury == 'stunned'}], spent: defense_cp_points + soak_cp_points, foe_spent: 0}
    reads: >-
      Counterpunch with {brawl + stats.attack}, at {@stunned-by-the-punch.add} if their punch stunned you. Roll against their defense or the
      difficulty as usual.
  - {use: damage, with: {spent: defense_cp_points + soak_cp_points + attack_cp_points, foe_spent: block_cp_points, past_block: lead_over_block}}
  - use: knockout
  - {outcome_of: wound, reads: no}
examples:
  - text: >-
      A guard punches with 10, and Mei turns it aside with 15. Her counterpunch of 11 hits, and damage 9 against his
      resistance of 7 stuns him.
    set: {brawling_parry: 5D, brawl: 3D, strength: 3D, foe_attack: 3D, foe_parry: none, foe_strength: 2D}
    dice: [3, 3, 3, 3, 3, 2, 4, 4, 4, 4, 3, 4, 5, 3, 4]
    outcome: stunned
rulings:
  - source: Damage is rolled normally between the block and the counterpunch, without saying whose.
    ruling: If the foe's punch gets past your block, settle its damage before you counterpunch.
    why: The counterpunch comes later in the sentence, and has its own figure in the table.
    at_table: no
