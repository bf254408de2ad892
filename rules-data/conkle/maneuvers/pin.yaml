name: Pin
pose: pin
kind: grab
summary: Hold down a stunned or fallen foe.
stats: {xp: 3, initiative: -1D, attack: +0, damage: "+2D, then +1D", move: "+2 m, then 0 m (fixed)", willpower: 1}
requires: [{stat: brawl, at_least: 4D}]
tags: [sustained-hold, needs-fallen-foe, move/hold]
text: |
  You bear down on a foe who is [[stunned]] or has suffered a [[knockdown]]. A hit does damage and starts a
  [[sustained-hold]], and you add {@hold.with.pin} to your Strength rolls to keep it. After the first turn use the
  later Damage and Move. Until they break free, a pinned foe cannot attack, defend or get up.
exempt: [willpower]
costs: [{spend: willpower_left, amount: stats.willpower, by_steps: yes, when: not (foe.held_by == you and foe.pinned)}]
inputs:
  foe_down:
    label: The foe is stunned or down
    called: the foe is stunned or down
    type: yes-no
    default: yes
    fill: foe.stunned > 0 or foe.footing == 'ground' or foe.helpless
  holding: {fill: foe.held_by == you and foe.pinned}
outcomes:
  out-of-reach: {label: The foe cannot be pinned, short: Cannot pin}
main: [brawl, foe_parry, holding]
steps:
  - use: hold
    with:
      pin: look_up('hold-bonuses', 'pin', 'bonus')
      slows: yes
      before:
        - outcome: out-of-reach
          when: not foe_down
          say: Only a stunned or fallen foe can be pinned.
          reads: The foe must be [[stunned]] or knocked down.
examples:
  - text: >-
      Bruno pinned a guard last turn. He keeps the pin with 6D, 18 against 13. His damage is now 4D, and 14 against 9
      wounds the guard.
    set: {strength: 3D, foe_strength: 3D, holding: yes}
    dice: [3, 3, 3, 3, 3, 3, 4, 4, 5, 3, 4, 5, 2, 3, 3, 3]
    outcome: wounded
    values: {move: 0}
rulings:
  - source: The foe must be dazed or knocked down, but the D6 rules have no dazed condition.
    ruling: You can pin a foe who is [[stunned]], even one who is still standing.
    why: It is the nearest condition that the game has.
    at_table: no
  - source: Nothing says what a pinned fighter can do.
    ruling: A pinned fighter can do nothing but try to break the hold. They cannot attack, defend or get up.
    why: A pin that left the victim free to fight would be no more than a Grapple.
    at_table: no
