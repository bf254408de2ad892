name: Dual cast
summary: The cost and the roll of a second spell in one turn.
text: Pay the higher [[pe]] cost, then cast the second spell as usual. It must have a single target.
main: [spell_cost, cast_bonus, cast_dc]
role: action
offered: you.owed_cast
exempt: [move]
forbids:
  - {when: not you.has_spell, reason: "You have no spell. A caster's sheet gives a casting bonus, CAST DC or spell damage."}
  - {when: "you.stance not in ['no-stance', 'concentration']", reason: "You cannot cast in {you.stance} Stance."}
  - {when: you.head_minutes > 0, reason: You cannot cast while your head is disabled.}
steps:
  - let: cost
    unit: PE
    be: max(spell_cost, spell_cost * 3 / 10 * 5)
    reads: Take {100 * @be.1 * @be.3 / @be.2}% of the spell's PE cost and round down to a multiple of {@be.3}, but pay at least its normal cost.
  - {id: second-cost, note: "The second spell costs {cost} [[pe]].", reads: no}
  - {use: cast, with: {is_second: yes}}
examples:
  - text: You follow your first spell with one of 35 PE. Half again is 52 and a half, so you pay 50, and your 17 casts it.
    set: {spell_cost: 35, cast_bonus: 4, cast_dc: 15, spell_damage: none}
    dice: [13]
    outcome: cast
    values: {cost: 50}
