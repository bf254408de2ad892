name: Missile Deflection
pose: arrow-catch
aliases: [Missle Deflection, Arrow Catching]
kind: block
summary: Catch knives, arrows and even bullets.
stats: {xp: 2, initiative: +3D, move: -2 m}
requires: [{stat: dodge, at_least: 5D}]
tags: [abort, move/missile-parry]
text: |
  Roll Dexterity against the attack roll. To catch a rock you must win by {@missiles.rock.margin}, and a shuriken or knife by
  {@missiles.blade.margin}. An arrow takes {@missiles.arrow.margin}, a crossbow bolt or sling stone {@missiles.bolt.margin},
  and a bullet {@missiles.bullet.margin}.

  You may send a caught rock or arrow back at the attacker or on to someone else, who takes the attack's usual damage.
  There is no limit to how many you redirect in one turn.
reaction:
  label: "{'Missile Deflection' if declared else 'Abort to Missile Deflection'}"
  when: attack.ranged and not you.catching
  effects: [{effect: you.catching, to: yes, rounds: 1}]
inputs:
  foe_attack: {foe_stat: dexterity, fill: foe.dexterity * foe.multiplier - 1D * foe.penalty}
  missile: {label: Missile, called: the missile, from: missiles}
main: [dexterity, foe_attack, missile]
outcomes:
  not-caught:
    label: You fail to catch it
    short: Not caught
    success: no
    text: It hits you if the attack reached its usual difficulty.
  caught: {label: You catch it, short: Caught, success: yes}
steps:
  - use: declare
  - {use: defense-roll, with: {pool: dexterity, goal: missile.margin}}
  - {let: margin, be: defense_cp_margin, reads: no}
  - outcome: not-caught
    when: margin < missile.margin
    reads: Subtract their total from yours. You catch the missile if that {not @when.verbs} its figure in [[missiles]].
  - id: redirect
    note: You may redirect it, for its usual damage.
    when: missile.redirect
    reads: no
  - {outcome: caught, reads: "You may redirect a caught rock or arrow, for its usual damage."}
examples:
  - text: A guard hurls a rock at Mei with 10. She rolls 21 and wins by 11, just enough to catch it.
    set: {dexterity: 5D, foe_attack: 3D, missile: rock}
    dice: [5, 4, 4, 4, 4, 2, 4, 4]
    outcome: caught
rulings:
  - source: The margins are given as 3D and 5D, but rolls give totals. Redirecting has no roll.
    ruling: >-
      The margins for a catch are points and not dice. Redirecting takes no roll, and the GM decides whether
      the missile can reach its new target.
    why: The average rolls of 3D and 5D are 11 and 18 in the rules' own benchmarks.
    at_table: no
  - source: Bullets need the same 5D margin as arrows.
    ruling: A bullet is no harder to catch than an arrow.
    why: A higher figure was probably meant for bullets, but none is given.
    at_table: no
  - source: Nothing says what happens when the catch fails.
    ruling: >-
      If you fail to catch a missile, the attack is settled against its usual difficulty, as if you had not defended.
    why: Unlike Dodge and Jump, this roll is not said to replace the difficulty.
