name: Foe's attack
summary: A foe rolls against your Armor Class, with your defensive skills counted.
role: tool
text: |
  The foe rolls 1d20 and must reach its [[thac0]] minus your [[armor-class]]. It gains
  {@foe-attack-roll.from-the-flank.add} from your flank and {@foe-attack-roll.from-the-rear.add} from your rear, where
  your shield and Dexterity don't count either. If it is armed and you aren't, it adds
  {@foe-attack-roll.armed-against-unarmed.add} to hit and {@take-hit.armed-blow.add} to damage.

  [[evade]], [[iron-skin]], [[all-around-sight]], [[prone-fighting]] and [[sticking-touch]] all work on this roll.
rulings:
  - source: An armed attacker always has +4 against an unarmed one, with no word on missiles or natural weapons.
    ruling: An armed attacker's bonus to hit and damage is for melee only. Claws and fangs count as weapons.
    why: The source cites Combat & Tactics, whose rule is about closing with an armed foe and counts natural weapons.
inputs:
  is_missile: {label: It is a missile attack, called: it is a missile attack, opposite: it is a melee attack, type: yes-no, by_hand: no}
  foe_thac0: {fill: foe.missile_thac0 if is_missile else foe.attack_thac0 - (2 if foe.touching == you else 0 if foe.touching == nobody else -2)}
  foe_damage: {fill: foe.shot_damage if is_missile else foe.melee_damage}
main: [ac, foe_thac0, foe_armed]
steps:
  - {use: foe-attack, with: {missile: is_missile}}
examples:
  - text: A swordsman with THAC0 17 attacks you at AC 6. His 7 hits, because you are unarmed.
    set: {ac: 6, foe_thac0: 17, foe_armed: yes}
    dice: [7]
    outcome: struck
