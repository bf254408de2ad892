name: Ear Pop
pose: ear-pop
kind: punch
summary: Clap the foe's ears. Weak, but hard to resist.
stats: {xp: 3, initiative: -1D, attack: -2D, damage: -3D, move: -1 m}
requires: [{stat: brawl, at_least: 4D}]
tags: [halves-resistance, move/stunning-blow]
text: |
  You clap your palms over the foe's ears. For their [[resistance]] they halve their Strength roll, rounding down, and
  add any armor in full. The GM may rule that they are deafened. If its Damage leaves you less than one die, it does no damage.
main: [brawl, strength, foe_parry]
steps:
  - use: strike
    with:
      on_hit:
        - {id: deafened, note: The GM decides whether the foe is deafened., reads: no}
rulings:
  - source: Ear Pop halves the Strength roll and can cause deafness, with no rounding, trigger or duration.
    ruling: Round the foe's halved Strength roll down. The GM decides whether they are deafened, and for how long.
    why: Nothing else in the rules measures deafness.
    at_table: no
