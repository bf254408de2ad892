name: Nothing
pose: helpless
kind: inaction
free: yes
summary: Take the blow without defending.
aliases: [Disabled/Nothing, Disabled, Do nothing, Helpless]
stats: {used: reaction, rolls: nothing, effect: Anything but a 1 hits you}
text: |
  You make no defense, usually because you are subdued, tied up or paralyzed. The attacker must still roll, whatever their
  bonus, and hits on any [[natural-roll]] above 1. You take the full damage, less your [[def]] and [[ac]].

  The same applies while you are [[stunned]], or when your [[stance]] leaves you no way to defend.
main: [foe_damage, defense, armor_ac]
steps:
  - use: no-defense
examples:
  - text: You are tied to a post, so even the jailer's natural 2 hits. Your armor stops 2 of the 6 damage, and you lose 4 HP.
    set: {armor_ac: 2}
    dice: [2, 6]
    outcome: struck
    values: {taken: 4}
rulings:
  - source: No number is given for hitting someone who is not helpless but cannot defend.
    ruling: Anyone who cannot defend counts as doing nothing, so any natural roll above 1 hits.
    why: It is the only rule for a strike that meets no defense.
    at_table: no
