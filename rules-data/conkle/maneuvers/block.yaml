name: Block
pose: block
aliases: [Block (Brawling Parry), Brawling Parry, Parry]
kind: basic
free: yes
summary: Your total stops close attacks all turn, and you are quicker next turn.
stats: {xp: 0, initiative: +4D, move: +0 m}
requires: [{stat: brawling_parry, at_least: 3D}]
tags: [abort, move/block]
text: |
  Declare it, or [[abort]] to it when you are attacked. Roll Brawling Parry.
  Your total replaces the difficulty of hand-to-hand attacks on you this turn; a foe with a
  weapon adds {@defense-roll.weapon-against-a-bare-block.add.1} to their roll. Next turn you have
  {@initiative.block-last-turn.add} [[initiative]].
reaction:
  label: "{'Block' if declared else 'Abort to Block'}"
  when: attack.blockable and you.guard in ['nothing', 'grabs', 'weapons']
  usual: yes
  effects:
    - {id: guard, effect: you.guard, to: everything, rounds: 1}
    - {id: fresh-total, effect: you.guard_total, to: 0}
    - {id: quicker, effect: you.blocked, to: yes, after: 1, rounds: 1}
  sets: {foe_parry: you.parry}
forbids: [{when: count(you.parry) < 1, reason: Your penalties leave no dice to block with.}]
main: [brawling_parry, foe_attack, incoming]
steps:
  - use: defend
    with:
      pool: brawling_parry
      armed: incoming == 'weapon'
      unarmed: incoming != 'weapon'
      afterward: [{use: guard, with: {against: "'everything'"}}]
      effects:
        - id: initiative-bonus
          note: Next turn you have {@initiative.block-last-turn.add} [[initiative]].
          reads: no
        - {id: quicker, effect: you.blocked, to: yes, after: 1, rounds: 1}
examples:
  - text: Bruno blocks a guard's punch with 12. The guard also rolls 12, and a tie hits, so the punch gets through.
    set: {brawling_parry: 3D, foe_attack: 3D}
    dice: [4, 4, 4, 3, 4, 5]
    outcome: struck
rulings:
  - source: The bonus for the next turn is printed as +2 Initiative.
    ruling: The initiative that a Block gives you next turn is in dice, not pips.
    why: Every other change to initiative is in dice.
    at_table: no
  - source: Nothing says whether a Block that meets no attack still gives its bonus.
    ruling: You gain the initiative only if you use the Block against an attack, whether or not it stops the blow.
    why: A Block is a roll against an attack, so without one no Block has been made.
    at_table: no
