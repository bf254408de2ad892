name: Save against a spell
summary: Your save against a spell's damage, then against its status.
aliases: [Dodging a spell]
text: A spell always finds its target. Make its [[save]] first and its [[status-save]] second.
inputs:
  save_bonus: {label: Save bonus, called: your save bonus, default: 2, min: -50, max: 100, fill: you.spell_save_bonus}
  status_bonus: {label: Status save bonus, called: your status save bonus, default_from: save_bonus, min: -50, max: 100}
  # Here the spell is the foe's.
  save_dc: {default: 14, min: 1, whose: foe, help: The spell gives this number., fill: foe.save_dc if foe.save_dc > 0 else 14}
  spell_damage: {whose: foe, fill: foe.spell_damage}
  saved_percent: {whose: foe, fill: foe.saved_percent}
  status_dc: {whose: foe, fill: foe.status_dc}
main: [save_bonus, save_dc, spell_damage]
outcomes:
  failed: {label: You fail to save}
  saved: {label: You save, success: yes}
role: tool
steps:
  - roll: save
    dice: 1d20
    against: save_dc
    reads: Roll {@dice} + your save bonus. You save if you {@resisted.be.verb} the spell's DC.
    modifiers:
      - {add: save_bonus, for: Save bonus, reads: no}
      - {add: save_bonus / 2 - save_bonus, for: Disabled, when: head_disabled and save_bonus > 0}
  - {let: resisted, quiet: yes, called: your save reaches the DC, opposite: your save fails, be: save >= save_dc}
  - id: with-damage
    when: spell_damage != none
    if_reads: the spell deals damage
    reads: The caster rolls it. If you saved, you take only the share that the spell allows.
    steps:
      - {roll: damage, by: foe, label: Spell damage, dice: spell_damage}
      - {let: taken, label: Damage taken, be: "max(0, damage) * (saved_percent if resisted else 100) / 100"}
      - id: hp-lost
        note: "You take {taken} damage."
      - {id: lose-hp, effect: you.damage_taken, add: taken}
  - id: with-status
    when: status_dc > 0
    if_reads: the spell has a status save
    reads: Roll that separately. You suffer the status if it fails.
    steps:
      - roll: status_save
        dice: 1d20
        against: status_dc
        modifiers:
          - {add: status_bonus, for: Save bonus}
          - {add: status_bonus / 2 - status_bonus, for: Disabled, when: head_disabled and status_bonus > 0}
      - {id: status-resisted, note: You resist the spell's status., when: status_save >= status_dc}
      - {id: status-suffered, note: You suffer the spell's status., when: status_save < status_dc}
  - {outcome: saved, when: resisted, reads: no}
  - {outcome: failed, reads: no}
