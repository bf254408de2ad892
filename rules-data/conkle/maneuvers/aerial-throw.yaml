name: Aerial Throw
pose: aerial-throw
aliases: [Air Throw]
kind: throw
summary: Meet a leaping foe in the air and hurl them down.
stats: {xp: 3, initiative: -1D, attack: -1D, damage: +3D, move: +0 m}
requires: [{stat: brawl, at_least: 4D}, throw, jump]
tags: [aerial, downs-aerial, move/throw]
text: |
  You leap to [[interrupt]] an [[aerial]] maneuver, and are aerial yourself. If the foe is [[hurt]], they suffer a
  [[knockdown]]. If not, they carry on with their maneuver.
outcomes:
  out-of-reach: {label: The foe is not in the air, short: Not aerial}
inputs:
  # Outside a fight nothing is declared, so a foe who is free to leap is taken to be leaping.
  foe_posture:
    default: aerial
    fill: >-
      'aerial' if foe.about_to_leap
      or (you.round_number == 0 and foe.posture == 'standing' and foe.footing != 'ground' and foe.held_by == nobody)
      else foe.posture
  foe_initiative: {default: 2D}
steps:
  - use: declare
  - outcome: out-of-reach
    when: foe_posture != 'aerial'
    say: This throw works only on an [[aerial]] foe.
    reads: You must be interrupting an [[aerial]] foe.
  - {outcome: too-slow, when: initiative <= foe_initiative, reads: "Your initiative must {not @when.verb} theirs."}
  - {use: attack, with: {foe_spent: 0}}
  - {use: damage, with: {spent: attack_cp_points, foe_spent: block_cp_points, past_block: lead_over_block}}
  - outcome: unhurt
    when: wound == 'unhurt'
    say: Their maneuver carries on.
    if_reads: the foe is unhurt
    reads: Their maneuver carries on.
  - {id: knocked-down, note: "The foe suffers a [[knockdown]].", reads: "Otherwise they suffer a [[knockdown]]."}
  - {id: falls, effect: foe.footing, to: ground}
  - use: torn-loose
  - use: knockout
  - {outcome_of: wound, reads: no}
