name: Parry or dodge
summary: It counts as an action, so your later rolls lose 1D too. Its total stands for the round.
aliases: [Brawling parry, Melee parry]
text: |
  Roll your [[term:reaction]] skill. The foe's attack hits if it {@not-blocked.when.verbs} your total. If not, you earn a
  [[term:counterattack]]. You roll only once in a round: later attacks meet the same total, and cost you nothing more.
reaction:
  label: "Parry or dodge{'' if you.reserve else ', as one more action'}"
  usual: yes
  sets: {foe_parry: you.counter_defense if foe.may_counter == you else you.defense}
forbids:
  - when: you.standing_parry != none
    reason: Your first total, {you.parry_total}, stands against every attack until the round ends.
  - when: you.defense == none and you.held_by == nobody
    reason: One more action would leave you no dice.
exempt: [no-dice]
inputs:
  foe_parry: {default: none, fill: foe.counter_defense}
  actions: {fill: you.all_actions + you.reaction_cost}
  defense:
    label: Defense
    called: your defense
    options: {unarmed: Unarmed parry, armed: Parry with a weapon, dodge: Dodge}
    fill: "'armed' if you.armed else 'unarmed'"
main: [reaction_skill, foe_attack]
outcomes:
  stopped: {label: You avoid the attack, short: Avoided, success: yes}
steps:
  - use: react
  - roll: reaction
    called: your total
    worked: Parry
    dice: reaction_skill
    if_no_dice: no-dice
    reads: Roll your parry or dodge.
    modifiers:
      - {add: reaction_skill, for: Force Point, when: force_point}
      - {from: roll-modifiers}
      - add: +5
        for: Weapon against bare hands
        when: defense == 'armed' and not foe_armed
        reads: "{@add} if you parry an unarmed foe with a weapon"
  - {id: complication, use: complication, with: {face: reaction.wild}}
  - use: pay-for-roll
  - roll: attack
    by: foe
    label: Foe's attack
    called: the foe's attack
    dice: foe_attack
    reads: The foe rolls to attack.
    modifiers:
      - add: +10
        for: Weapon against bare hands
        when: defense == 'unarmed' and foe_armed and count(foe_attack) > 0
        reads: "{@add} if you parry a weapon unarmed"
      - {add: -1D * foe_penalty, for: "Stuns, wounds and actions", when: count(foe_attack) > 0}
  - {id: foe-complication, use: complication, with: {face: attack.wild, whose: '"The foe''s"', of: "'attack'"}}
  - use: character-points
    as: reaction
    with: {ahead: reaction - attack, enough: to_win('defender'), most: 0 if force_point else 5, left: points_left, what: "'your defense'"}
  - {id: total-stands, effect: you.parry_total, to: "max(reaction + reaction_bonus, 1)", rounds: 1, when: you.parry_total == 0}
  - outcome: not-blocked
    when: -reaction_margin >= to_win('attacker')
    if_reads: their total {@when.verbs} yours
    reads: The attack hits you.
  - {use: earn-counterattack, with: {spent: reaction_spent}, reads: "Otherwise you avoid it, and earn a [[term:counterattack]]."}
  - {outcome: stopped, reads: no}
