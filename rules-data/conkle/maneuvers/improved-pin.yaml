name: Improved Pin
pose: improved-pin
kind: grab
summary: Pin any nearby foe, and drag them with you.
stats: {xp: 4, initiative: +0, attack: +0, damage: "+2D, then +1D", move: "+2 m, then 2 m (fixed)", willpower: 1}
requires: [{stat: brawl, at_least: 5D}, {stat: dexterity, at_least: 4D}, pin]
tags: [sustained-hold, move/hold]
text: |
  You pin any one foe within 2 m, who need not be stunned or down. A hit does damage and starts a [[sustained-hold]],
  and you add {@hold.with.pin} to your Strength rolls to keep it. After the first turn use the later Damage and Move,
  which lets you shift slowly without letting go.
exempt: [willpower]
costs: [{spend: willpower_left, amount: stats.willpower, by_steps: yes, when: not (foe.held_by == you and foe.pinned)}]
inputs:
  holding: {fill: foe.held_by == you and foe.pinned}
main: [brawl, foe_parry, holding]
steps:
  - {use: hold, with: {pin: "look_up('hold-bonuses', 'pin', 'bonus')", slows: yes}}
rulings:
  - source: The entry does not repeat Pin's +3D Strength.
    ruling: Improved Pin has the same bonus to Strength as [[pin]] for keeping the hold.
    why: Otherwise the improved maneuver would be the easier one to escape.
    at_table: no
