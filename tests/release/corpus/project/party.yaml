format: 1
characters:
  - name: Mei
    system: conkle
    style: Karate
    stats: {brawl: 5D, strength: 3D+1, dexterity: 5D}
    maneuvers: [Jump, Flying Kick, Roundhouse Kick]
  - name: Kenji Ōta
    system: ADND
    stats: {THAC0: 15, rank: Mastery, strength: 16}
    maneuvers: [2 x Atemi, {maneuver: Basic Parry, times: 1}, Instant Stand]
    has: [Tumbling proficiency]
  - name: Dara Voss
    system: weg
    stats: {martial_arts: 5D+2, strength: 3D+2, force_points: 2}
    maneuvers: [elbow-smash, Foot Sweep, Disarm]
  - name: Ingrith
    system: geomancy
    stats: {attack_bonus: 5, weapon_skill: 4, weapon_damage: 1d10+2, agility: 3}
