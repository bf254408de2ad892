name: Grappling Defense
aliases: [Grappling Defence]
kind: grab
summary: Fend off a grab, or break a hold with +2D.
stats: {xp: 2, initiative: +4D, move: 0 m (fixed)}
requires: [{stat: brawl, at_least: 4D}]
tags: [move/hold-escape]
text: |
  Roll Brawl. Your total replaces the difficulty of grabs against you. If you are already in a [[sustained-hold]], add
  2D to your Strength roll to break it.
inputs:
  held: {label: You are already held, called: you are already held, opposite: you are not held yet, type: yes-no}
outcomes:
  defended: {label: You fend off the grab}
  struck: {label: The foe grabs you, short: Grabbed}
main: [brawl, foe_attack, held]
steps:
  - use: declare
  - id: while-held
    when: held
    steps:
      - {use: escape, with: {extra: [{add: +2D, for: Grappling Defense}]}}
      - {outcome: still-held, reads: no}
  - id: while-free
    when: not held
    steps:
      - {use: defense-roll, with: {pool: brawl}}
      - {outcome: defended, when: defense > assault, reads: The grab succeeds only if it reaches your total.}
  - {outcome: struck, reads: no}
