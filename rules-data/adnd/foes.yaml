alley-cutpurse:
  name: Alley Cutpurse
  summary: Small, quick and untrained, with a knife. One good blow knocks this one down.
  stats: {thac0: 20, ac: 8, hit_points: 5, saving_throw: 13, level: 1, strength: 8, dexterity: 16, size: small, height: 1, weapon_damage: 1d4, untrained: yes}
gate-guard:
  name: Gate Guard
  summary: A 2nd-level warrior in chain mail, whose sword has +4 against bare hands.
  stats: {thac0: 19, ac: 5, hit_points: 12, saving_throw: 14, level: 2, warrior: yes, strength: 13, armor: medium, weapon_damage: 1d8, untrained: yes}
fairground-wrestler:
  name: Fairground Wrestler
  summary: A 4th-level specialist who throws first and locks next.
  stats: {thac0: 17, rank: specialization, ac: 10, hit_points: 28, saving_throw: 13, level: 4, warrior: yes, strength: 17}
  maneuvers: [Basic Throw, Basic Lock, Basic Parry, Prone Fighting, Fall, Instant Stand]
bridge-brute:
  name: Bridge Brute
  summary: Large and untrained, with a tree limb for a club. Hard to lock, and no kick can knock it off its feet.
  stats:
    {thac0: 17, ac: 6, hit_points: 26, saving_throw: 13, level: 4, warrior: yes, strength: 18, exceptional_strength: 50, dexterity: 8,
     size: large, height: 3, space: 2, weapon_damage: 1d10, untrained: yes}
mountain-abbess:
  name: Mountain Abbess
  summary: A 9th-level high master who stuns with a touch, and can follow a block with a lock on the whole body.
  stats: {thac0: 12, rank: high-mastery, ac: 8, hit_points: 54, saving_throw: 8, level: 9, warrior: yes, strength: 14, dexterity: 16}
  maneuvers:
    [Basic Parry, Basic Lock, Evade, Evade, Sticking Touch, Pain Touch, Paralyzing Touch, Whole Body Lock, Iron Skin,
     Stunning Touch, Atemi, All Around Sight]
