name: Opposed rolls and defense
position: 4
summary: How contests are settled, and how you block or avoid a blow.
text: |
  ## Opposed rolls

  Blocks, throws and locks are [[opposed-roll|opposed rolls]]. Each side makes an attack roll with its own modifiers.

  - If the attacker rolls a natural 1, the defender wins without rolling, and so can't fumble.
  - If the attacker misses, the defender wins. If only the attacker hits, the attacker wins.
  - If both hit, the lower [[natural-roll]] wins. Modifiers help you hit, but play no part in this comparison.
  - If both hit with the same die, {ties} wins.

  In a throw or a lock, both sides roll against AC {contest_ac}. Say you need an 8 and the foe needs a 7. Your 10 beats
  its 15, and also its 4, which misses. It loses to a 7, 8 or 9. If it rolls a 10 too, {ties} wins.

  ## Defending yourself

  Your Armor Class meets every attack at no cost. You can also spend an attack to block, or the whole round to defend.
  Choose before the foe rolls.

  ![[roll:foe-attack]]

  ![[roll:block]]

  ![[roll:full-defense]]
rulings:
  - source: Throws and locks use an opposed attack roll that is never defined, apart from ties and a natural 1.
    ruling: >-
      In a throw or a lock, both sides roll against AC {contest_ac}, and the lower successful die wins. Rank and
      Strength bonuses apply.
    why: Combat & Tactics settles wrestling holds this way.
    at_table: no
