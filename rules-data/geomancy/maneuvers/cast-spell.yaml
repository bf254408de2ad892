name: Cast Spell
pose: cast-spell
kind: offensive
free: yes
summary: Cast a spell that you know.
aliases: [Casting, Magic]
stats: {used: turn, rolls: cast, damage: (the spell's), effect: Cannot be dodged}
text: |
  Cast a spell that you know by reaching its [[cast-dc]] with a d20 plus your casting bonus. It cannot be dodged. The target
  makes any [[save]] that it allows, to avoid part of the damage, and then any [[status-save]]. You cannot cast while your head is
  [[called-shot-targets|disabled]].

  A natural {critical_from}{'' if critical_from == 20 else ' or more'} earns 1 [[sp]], and doubles the damage if your
  total reaches the DC. A natural 1 sends you to the [[spell-failure-table]]. You may follow the spell with a
  [[term:dual-cast]]. The [[spell-introduction]] has the rest.
main: [cast_bonus, cast_dc, spell_damage]
offered: you.has_spell
forbids:
  - {when: not you.has_spell, reason: "You have no spell. A caster's sheet gives a casting bonus, CAST DC or spell damage."}
steps:
  - use: cast
examples:
  - text: You hurl a bolt at a troll. Your 16 reaches its CAST DC of 15, and the damage comes to 9. The troll saves with 15 against DC 14, and takes 4.
    set: {cast_bonus: 4, cast_dc: 15, spell_damage: 2d6, save_dc: 14, foe_save: 2}
    dice: [12, 4, 5, 13]
    outcome: cast
    values: {dealt: 4}
rulings:
  - source: A save avoids part of a spell's damage, but no DC, attribute or share is given.
    ruling: Each spell says how it is saved against. Unless it says otherwise, a save halves the damage, rounding down.
    why: The spells are not part of the combat rules.
  - source: The source does not say whether DEF and AC protect against spells.
    ruling: DEF and AC do not reduce a spell's damage, unless the spell says so.
    why: They appear only in the rules for physical blows, and a save is the one protection named for spells.
