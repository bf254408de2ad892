name: Full Concentration Stance
pose: concentration
kind: offensive
free: yes
summary: Give up fighting to make your spells easier.
aliases: [Concentration Stance]
stats: {used: stance, rolls: cast, damage: (the spell's), effect: "CAST DCs are {-@stances.concentration.bonus} lower"}
tags: [stance]
text: |
  You put your whole mind into spells, special abilities and magical attacks. Every [[cast-dc]] is
  {-@stances.concentration.bonus} lower for you, and 1 lower again for each level of the warrior ability Concentration
  Stance.

  You cannot strike physically, dodge or parry. You may move up to your [[spd]] as your turn starts.
  You are held to the [[stance]] from the start of your turn until the start of your next.
inputs:
  stance: {fixed: concentration}
main: [cast_bonus, cast_dc, concentration_level]
offered: you.has_spell
exempt: [stance-cast]
forbids:
  - when: you.stance != 'concentration' and not (you.stance == 'no-stance' and on_turn and you.may_take_stance)
    reason: You choose a stance only once, as your turn starts.
  - {when: not you.has_spell, reason: "You have no spell. A caster's sheet gives a casting bonus, CAST DC or spell damage."}
steps:
  - {id: take-stance, effect: you.stance, to: concentration}
  - use: cast
examples:
  - text: You lower your guard to work a hard spell. With two levels in the ability, its CAST DC falls from 20 to 12, and your 12 just casts it.
    set: {cast_bonus: 4, cast_dc: 20, concentration_level: 2, spell_damage: none}
    dice: [8]
    outcome: cast
    values: {needed: 12}
