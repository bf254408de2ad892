name: Instant Knockdown
kind: disabling
summary: One blow that puts the foe on the floor.
aliases: [Knockdown]
stats: {difficulty: Moderate, effect: Foe falls}
text: |
  You hit where it best upsets the foe's balance. If your roll reaches both the [[term:difficulty]] and their parry or
  dodge, they fall [[prone]]. They either wait a round to get up, or count getting up as one more [[action]].
  You deal no damage.
outcomes:
  knocked-down:
    label: The foe is knocked down
    short: Knocked down
    success: yes
    text: They are [[prone]], and must wait a round or spend an [[action]] to get up.
steps:
  - use: technique
  - {outcome: knocked-down, reads: "Otherwise the foe falls [[prone]]."}
