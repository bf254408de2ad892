# A character from each game, and foes for each to fight. Open it on the site's fight page, or print it with:
#   fightbook handout examples/party.yaml --out handouts
format: 1
characters:
  - name: Mei
    system: conkle
    style: Karate
    stats: {brawl: 5D, strength: 3D+1, dexterity: 5D}
    maneuvers: [Jump, Flying Kick, Roundhouse Kick]   # names or ids, in any letter case

  - name: Brother Anselm
    system: adnd
    stats: {thac0: 15, rank: specialization, ac: 7, strength: 14, dexterity: 15}
    maneuvers: [Basic Parry, Basic Lock, Atemi, Atemi]   # list a skill again to hold it twice

  - name: Dara Voss
    system: weg
    stats: {martial_arts: 5D+2, strength: 3D+2, force_points: 2}
    maneuvers: [Elbow Smash, Foot Sweep, Disarm]

  - name: Ingrith
    system: geomancy   # everyone has every move, so there is nothing to pick
    stats: {attack_bonus: 5, weapon_skill: 4, weapon_damage: 1d10+2, agility: 3}

  # Foes share one page, foes.pdf. A count makes several who are alike.
  - name: Thug
    system: conkle
    side: foes
    count: 3
    stats: {strength: 2D+2, dexterity: 2D+1, brawl: 3D}
    notes: They run once one falls.

  - name: Toll Keeper
    system: adnd
    side: foes
    stats: {thac0: 19, ac: 6, hit_points: 11, saving_throw: 14, weapon_damage: 1d6, untrained: yes}

  - name: Debt Collector
    system: weg
    side: foes
    stats: {martial_arts: 4D, trained: no, strength: 3D+1, reaction_skill: 3D}
    condition: {wound: wounded}   # the fight begins with this one hurt

  - name: Cave Troll
    system: geomancy
    side: foes
    stats: {hit_points: 30, attack_bonus: 4, weapon_damage: 2d6, agility: 0, size_class: 1}
