house_rules:
  - change: conkle/flying-kick
    set: {stats: {xp: 3, damage: +2D}}
    reason: Nobody was taking it.
  - change: conkle/karate
    add: {maneuvers: [axe-kick]}
    reason: Our dojo teaches it.
  - ban: conkle/neckbreaker
    reason: Too grim for this table.
  - change: weg/input:wild_die
    set: {default: cancel}
    reason: We like a 1 to hurt.
  - change: weg/outcome:miss
    set: {label: Whiff}
    reason: It is what we say.
  - change: iron-ring
    set: {name: The Iron Ring of Tuesday}
    reason: It is ours.
