name: Choke Throw
pose: choke-throw
kind: throw
summary: Leap, drag the foe down by the throat, and keep choking.
stats: {xp: 2, initiative: -1D, attack: -1D, damage: +1D (then see text), move: +0 m}
requires: [{stat: brawl, at_least: 5D}, {stat: dexterity, at_least: 4D}, jump, throw]
tags: [aerial, knockdown, sustained-hold, move/throw, move/hold]
text: |
  You leap at the foe's throat. You are [[aerial]], and may [[interrupt]] another aerial maneuver. A hit does damage,
  causes a [[knockdown]] and starts a [[sustained-hold]] in which the foe can neither breathe nor call out.

  Later turns do no damage. Instead the foe rolls {@choke.breath.dice}, with no wild die, and passes out if the total is
  below the number of turns that the choke has lasted. The throw is turn 1.
main: [brawl, foe_parry, choke_turn]
steps:
  - {use: grab, with: {later: choke_turn >= 2}}
  - id: turn-count
    note: This is turn {choke_turn} of the choke.
    reads: Count the turns of the choke, with the throw as the first.
  - id: first-turn
    when: choke_turn == 1
    if_reads: On turn {@when.bound} only
    steps:
      - {id: choking, note: "The foe can neither breathe nor call out.", reads: no}
      - {id: counted, effect: foe.choke_turn, to: 1}
      - {use: damage, with: {spent: attack_cp_points, foe_spent: block_cp_points, past_block: lead_over_block}}
      - use: knockout
      - {outcome_of: wound, reads: no}
  - use: choke
rulings:
  - source: Damage after the first turn is printed as "t", and never explained.
    ruling: After the turn of the throw, the hold works as a [[choke-hold]].
    why: Choke Hold has the same letter in that column.
    at_table: no
