# A character from each game. Print their handouts with:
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
