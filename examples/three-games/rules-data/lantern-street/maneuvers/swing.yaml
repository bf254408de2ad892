name: Swing
pose: sword-strike
kind: attack
free: yes
stats: {pool: +0}
text: You hit out with the weapon in your hand, which gives the harm and its kind. See [[weapons]].
offered: count(you.weapons) > 0
main: [fighting, weapon, foe_guard]
steps:
  - use: pool
  - {use: hurt, with: {base: weapon.harm, deals: weapon.deals}}
