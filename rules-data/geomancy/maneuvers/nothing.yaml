name: Nothing
kind: inaction
free: yes
summary: Take the blow without defending.
aliases: [Disabled/Nothing, Disabled, Do nothing, Helpless]
stats: {used: reaction, effect: Anything but a 1 hits you}
text: |
  You make no defense, usually because you are subdued, tied up or paralyzed. The attacker must still roll, whatever their
  bonus, and hits on any [[natural-roll]] above 1. You take the full damage, less your [[def]] and [[ac]].

  The same applies when your [[stance]] leaves you no way to defend.
inputs:
  foe_bonus: {label: Foe's Attack Bonus, called: the foe's Attack Bonus}
main: [foe_damage, defense, armor_ac]
steps:
  - use: foe-strikes
  - {outcome: foe-fumbles, when: foe_fumbled}
  - use: take-damage
  - {outcome: critically-struck, when: foe_critical}
  - outcome: struck
examples:
  - text: Even a 2 hits you. Your armor stops 2 of the 6 points.
    set: {armor_ac: 2}
    dice: [2, 6]
    outcome: struck
    values: {taken: 4}
