name: Instant Knockdown
pose: knockdown
kind: disabling
summary: One blow that puts the foe on the floor.
aliases: [Knockdown]
stats: {difficulty: Moderate, effect: Foe falls}
text: |
  You hit where it best upsets the foe's balance. If your attack lands, they fall [[prone]]. They either wait a round to
  get up, or count getting up as one more [[action]]. You deal no damage.
outcomes:
  knocked-down:
    label: The foe is knocked down
    short: Knocked down
    success: yes
    text: They are [[prone]], and must wait a round or spend an [[action]] to get up.
steps:
  - use: technique
  - use: knock-down
  - {outcome: knocked-down, reads: "If it lands, the foe falls [[prone]]."}
rulings:
  - source: The foe may wait one round to stand. The source does not say when that wait ends.
    ruling: From the next round on, getting up costs the foe no action.
    why: A Foot Sweep also keeps its target down until the round ends.
    at_table: no
