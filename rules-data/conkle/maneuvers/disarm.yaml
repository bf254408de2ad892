name: Disarm
pose: disarm
kind: punch
summary: Knock a weapon away, at some risk to yourself.
stats: {xp: 3, initiative: -1D, attack: (see text), move: 0 m (fixed)}
requires: [{stat: brawl, at_least: 3D}]
tags: [move/disarm]
text: |
  Roll Brawl against the foe's Strength. Win by {@dropped.when.bound}, and the weapon drops at their feet. Win by more,
  and it flies {@distance.be.1} m for every full {@distance.be.2} points. Tie or lose narrowly, and nothing happens.
  Lose by {-@badly-beaten.when.1} or more, and you take the weapon's damage.
offered: foe.armed
main: [brawl, foe_strength, foe_damage]
inputs:
  foe_damage: {label: Weapon's damage, called: the weapon's damage}
outcomes:
  cut: {label: You are caught by the weapon, short: Backfires, success: no, text: The foe keeps it.}
  kept: {label: The foe keeps the weapon, short: No effect, success: no, text: Your action is spent.}
  dropped: {label: The weapon drops at the foe's feet, short: Dropped, success: yes}
  knocked-away: {label: The weapon is knocked away, short: Knocked away, success: yes}
steps:
  - use: declare
  - use: attack-roll
  - roll: grip
    label: Foe's Strength
    called: their total
    by: foe
    dice: foe_strength
    modifiers: [{add: -1D * foe_dice_lost, for: "Wounds, stuns and actions"}]
    reads: The foe rolls Strength.
  - {use: character-points, as: attack_cp, with: {rolled: attack, lead: attack - grip, goal: 1}}
  - {let: margin, called: your margin, be: attack_cp_margin, reads: Subtract their total from yours to give your margin.}
  - id: badly-beaten
    when: margin <= -5
    if_reads: your margin is {@when.bound}
    reads: The foe keeps the weapon, and you [[resist-damage|resist its damage]].
    steps:
      - {use: take-damage, with: {spent: attack_cp_points}}
      - {outcome: cut, show: [injury]}
  - {outcome: kept, when: margin <= 0, if_reads: "it is any other margin of {@when.bound}", reads: Nothing happens.}
  - {id: disarmed, effect: foe.disarmed, to: yes}
  - {outcome: dropped, when: margin < 5, if_reads: "you win by {@when.bound}", reads: The weapon drops at the foe's feet.}
  - {let: distance, unit: m, be: 2 * (margin / 5), reads: "If you win by more, it flies {@be.1} m for every full {@be.2} points."}
  - {outcome: knocked-away, say: "It lands {distance} m off.", reads: no}
examples:
  - text: >-
      Mei strikes at a guard's knife hand with 20, against his Strength roll of 8. Her margin of 12 holds two full
      fives, so the knife flies 4 m.
    set: {brawl: 5D, foe_strength: 3D}
    dice: [4, 4, 4, 4, 4, 2, 3, 3]
    outcome: knocked-away
    values: {distance: 4}
rulings:
  - source: Results are given only for winning or losing by 5 or more.
    ruling: Any win disarms the foe, even one too narrow to send the weapon flying. A tie does nothing.
    why: A narrow win should still disarm, though it earns no distance.
    at_table: no
