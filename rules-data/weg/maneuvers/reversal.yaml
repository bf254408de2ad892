name: Reversal
pose: reversal
kind: grappling
summary: Break a hold and turn it on the holder.
aliases: [Escape, Break hold]
stats: {opposed: Strength, effect: Escape and strike back, reaction: yes}
tags: [move/hold-escape]
text: |
  Use this only while you are [[held]], as your action or as a [[term:reaction]]. Roll the higher of your Strength and
  your martial arts. If you {to_win('defender').verb} the holder's Strength roll, you are free and
  earn a [[term:counterattack]].

  As a reaction, roll it the moment a grab takes hold, or when your holder attacks you. Breaking free stops that attack.

  Spend the counterattack on any technique you know, or on holding the foe in turn. That hold needs no skill roll, but the foe gets the
  usual Strength roll to break it, now and in each later round.
offered: you.held_by == foe
role: action
exempt: [held, no-dice, no-skill]
forbids:
  - when: count(max(you.martial_arts, you.strength)) * you.multiplier <= you.penalty + (you.reaction_cost if role == 'reaction' else 0)
    reason: Your penalties leave you no dice for it.
reaction:
  when: (you.held_by == foe or attack.grab) and foe.may_counter != you
  first: {when: you.held_by == foe, sets: {as_reaction: yes}, stops: yes}
  then: {when: you.held_by == foe and attack.grab, sets: {as_reaction: yes}}
inputs:
  foe_parry: {default: none, fill: foe.counter_defense}
  ask_follow_up: {fill: not foe.helpless}
  follow_up:
    label: Once free
    called: your follow-up
    options: {hold: Hold the foe, punch: Punch, other: Another technique}
main: [martial_arts, foe_strength, follow_up]
outcomes:
  still-held: {label: You are still held, short: Still held, success: no, text: "The action is spent and you remain [[held]]."}
  freed: {label: You break free, short: Free, success: yes}
  reversed:
    label: You break free and hold the foe
    short: Reversed
    success: yes
    text: They are [[held]] immobile. Roll to [[keep-a-hold|keep the hold]] in each later round.
    effects: [{effect: foe.held_by, to: you}, {effect: you.just_fell, to: no}]
steps:
  - {use: react, when: stats.reaction and as_reaction}
  - {let: best, be: "max(martial_arts, strength)", quiet: yes, called: the higher of your martial arts and your Strength}
  - roll: escape
    called: your escape
    worked: Escape
    dice: best
    if_no_dice: no-dice
    reads: Roll the higher of your martial arts and your Strength to escape.
    modifiers:
      - {add: best, for: Force Point, when: force_point}
      - {from: roll-modifiers}
  - {id: complication, use: complication, with: {face: escape.wild}}
  - use: pay-for-roll
  - roll: foe_grip
    by: foe
    label: Foe's grip
    called: their total
    dice: foe_strength
    when: not foe_helpless
    reads: The foe rolls Strength to hold on.
    modifiers:
      - {add: -1D * foe_penalty, for: "Stuns, wounds and actions", when: count(foe_strength) > 0}
  - {id: foe-complication, use: complication, with: {face: foe_grip.wild, whose: '"The foe''s"', of: "'grip'"}}
  - id: your-points
    use: character-points
    as: escape
    with:
      ahead: escape - foe_grip
      enough: to_win('defender')
      most: 0 if force_point or martial_arts > strength else 2
      left: points_left
      last: no
      what: "'your escape'"
  - id: foe-points
    use: character-points
    as: holder
    swapped: yes
    with: {ahead: -escape_margin, enough: to_win('attacker'), most: 2, left: foe_points_left, what: '"the foe''s grip"'}
  - outcome: still-held
    when: holder_margin >= to_win('attacker') and not foe_helpless
    if_reads: their total {@when.verbs} yours
    reads: You are still [[held]].
  - {id: hold-broken, effect: you.held_by, to: nobody, when: you.held_by == foe}
  - choose: next_move
    ask: You are free. What now?
    label: Once free
    options: {hold: Hold the foe, punch: Punch, other: Another technique}
    default: follow_up
    when: ask_follow_up
    otherwise: follow_up
    reads: no
  - id: into-hold
    when: next_move == 'hold'
    if_reads: you choose to hold the foe in turn
    steps:
      - {use: grip-contest, with: {spent: escape_spent, foe_spent: holder_spent}}
      - outcome: freed
        when: grip_broken
        say: The foe slips out of your own hold.
        if_reads: their total {@grip-contest.grip_broken.be.verbs} yours
        reads: You are both free.
      - {outcome: reversed, reads: "Otherwise they are [[held]]."}
  - use: earn-counterattack
    with: {punch: next_move == 'punch', asks: no, spent: escape_spent, foe_spent: holder_spent}
    reads: If you choose not to, you are free and may make any attack as your [[term:counterattack]].
  - {outcome: freed, reads: no}
examples:
  - text: A trooper has hold of Dara. Her 16 beats his grip of 11, and she seizes him in turn. Her grip of 12 holds against his 9.
    set: {martial_arts: 5D, strength: 3D, foe_strength: 3D}
    dice: [3, 4, 2, 5, 2, 4, 4, 3, 5, 4, 3, 2, 3, 4]
    outcome: reversed
    values: {escape: 16, foe_grip: 11}
rulings:
  - source: The roll is opposed Strength or martial arts, whichever is higher. The source does not say whose, or who wins a tie.
    ruling: >-
      Only you may use the better of two codes. The holder always rolls Strength, and must
      {to_win('attacker').verb} your total to keep the hold.
    why: In any hold the holder rolls Strength, and ties go the same way.
    at_table: no
  - source: The source does not say whether the follow-up costs an action.
    ruling: What you do once free is your counterattack, and costs no action.
    why: The counterattack rule names Reversal among the reactions that earn a free attack.
    at_table: no
  - source: Once free you may hold the foe in turn. No roll is named for that.
    ruling: Holding the foe in turn takes no martial arts roll, but starts with a contest of Strength, which they may win.
    why: A hold calls for that contest in every round, the first included.
    at_table: no
