name: A full turn of strikes
summary: Strike, and keep striking for as long as you earn extra attacks.
text: Make your first strike and every [[term:extra-attack]] that follows, all against one foe who defends in the same way. To change targets, roll each strike and check by itself.
inputs:
  off_hand: {fixed: no}
  until_fall:
    label: Stop when someone falls
    called: you stop when someone falls
    type: yes-no
    by_hand: no
    fill: foe.hp_left > 0
  foe_hp_left: {label: Foe's HP left, called: the HP that the foe has left, default: 20, min: 1, max: 10000, by_hand: no, fill: foe.hp_left}
# In a fight, each strike and each check is a move of its own.
role: action
offered: no
forbids:
  - {when: not you.stance_allows_strike, reason: "You cannot strike in {you.stance} Stance."}
  - {when: you.prone, reason: You cannot attack with a weapon or shield while you are prone.}
  - {when: you.disarmed, reason: You must pick up your weapon first.}
main: [attack_bonus, agility, foe_bonus]
outcomes:
  no-hits: {label: No strike hits, short: No hits, success: no, text: Your turn is over.}
  one-hit: {label: One hit, success: yes}
  two-hits: {label: Two hits, success: yes}
  three-hits: {label: Three hits, success: yes}
  many-hits: {label: Four or more hits, short: Four or more, success: yes}
steps:
  - {use: may-strike, with: {with_weapon: yes}}
  # With the highest AGI Skill bonus allowed, the eighth check (DC 80) cannot be beaten.
  - id: each-strike
    repeat: 8
    counter: blow
    reads: >-
      [[striking|Strike]] as usual. After each hit, roll {@check.dice} + your AGI Skill bonus, and strike again if you
      {@again.be.verb} the DC: {@again.be.1} the first time, then {2 * @again.be.1}, then {3 * @again.be.1}, and so on.
    steps:
      - {use: attack-roll, with: {points: sp_left - sp_spent if sp_left > 0 else sp_left}}
      - {id: critical-failure, note: "Strike {blow} is a [[critical-failure]].", when: is_fumble}
      - {id: critical-hit, note: "Strike {blow} is a [[critical-hit]], and you gain 1 [[sp]].", when: is_critical}
      - {use: foe-defends, with: {points: foe_sp_left - foe_sp_spent if foe_sp_left > 0 else foe_sp_left}}
      - {use: foe-strikes-back, with: {reported: no}}
      - {let: suffered, quiet: yes, be: "max(0, return_blow - defense - armor_ac)"}
      - {let: landed, quiet: yes, be: not is_fumble and not is_dodged and not is_parried}
      - id: on-landing
        when: landed or is_parried
        steps:
          - use: damage-roll
          - use: deal-damage
      - {id: parried, note: "The foe parries strike {blow}, and any armor of theirs loses {force} [[st]].", when: is_parried}
      - {id: lose-st, effect: foe.st_lost, add: force, when: is_parried and foe_armor_ac + foe_shield_ac > 0}
      - roll: check
        label: Extra attack check
        dice: 1d20
        against: 10 * blow
        modifiers:
          - {add: agility, for: AGI Skill}
          - {add: agility / 2 - agility, for: Disabled, when: head_disabled and agility > 0}
        when: landed
      - {let: again, quiet: yes, be: landed and check > 10 * blow}
      # Damage can stop only a turn that goes on. Leaving out the last strike's keeps the exact odds quick.
      - {let: dealt_midway, quiet: yes, be: dealt if again and until_fall else 0}
      - {let: suffered_midway, quiet: yes, be: suffered if again and until_fall else 0}
    keep:
      foe_hp_lost: {sum: dealt_midway}
      own_hp_lost: {sum: suffered_midway}
      hits: {sum: landed}
      total: {sum: dealt, label: Total damage}
      total_taken: {sum: suffered, label: Damage taken}
      sp_spent: {sum: 1 if reroll else 0}
      foe_sp_spent: {sum: 1 if foe_reroll else 0}
    until: not again or foe_hp_lost >= foe_hp_left or own_hp_lost >= max(1, hp_left)
  - {id: total-dealt, note: "The foe loses {total} HP in all.", when: total > 0, reads: "Stop when a strike fails, is dodged or is parried, when either of you falls, or when you {not @again.be.verb} the DC."}
  - {id: total-taken, note: "You lose {total_taken} HP in all to the foe's [[simo-strike]].", when: total_taken > 0, reads: no}
  - {id: lose-hp, effect: foe.damage_taken, add: total}
  - {outcome: no-hits, when: hits == 0, reads: no}
  - {outcome: one-hit, when: hits == 1, reads: no}
  - {outcome: two-hits, when: hits == 2, reads: no}
  - {outcome: three-hits, when: hits == 3, reads: no}
  - outcome: many-hits
    reads: >-
      Count your hits, which may be {@no-hits.when.bound}, {@one-hit.when.bound}, {@two-hits.when.bound}, {@three-hits.when.bound} or more.
      A parried strike does not count as one.
examples:
  - text: You hit a paralyzed ogre for 5, and beat DC 10 with a 14. You hit again for 3, but your 17 does not beat DC 20, so the ogre loses 8 HP in all.
    set: {attack_bonus: 4, agility: 2, weapon_damage: 1d8, foe_defense: nothing}
    dice: [11, 5, 12, 8, 3, 15]
    outcome: two-hits
    values: {total: 8}
