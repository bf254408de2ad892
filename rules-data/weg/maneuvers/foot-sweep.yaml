name: Foot Sweep
pose: foot-sweep
kind: grappling
summary: Trip the foe for the rest of the round.
aliases: [Leg sweep, Trip]
stats: {difficulty: Moderate, effect: Foe falls and stays down}
tags: [move/foot-sweep]
text: |
  You hook the foe's legs away. If your attack lands, they fall [[prone]] and cannot rise until the round ends, except
  with [[instant-stand]]. You deal no damage.
outcomes:
  tripped: {label: The foe is tripped, short: Tripped, success: yes, text: "They stay [[prone]] until the round ends."}
steps:
  - use: technique
  - use: knock-down
  - {id: stays-down, effect: foe.swept, to: yes, rounds: 1}
  - {outcome: tripped, reads: "If it lands, the foe falls [[prone]] until the round ends."}
rulings:
  - source: A swept foe must stay down, yet Instant Stand works after a trip.
    ruling: Instant Stand gets a swept foe up before the round ends.
    why: Instant Stand names trips, so it is the more specific rule.
    at_table: no
