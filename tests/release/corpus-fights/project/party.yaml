format: 1
characters:
  - name: Mei
    system: conkle
    style: Karate
    stats: {brawl: 5D, strength: 3D+1, dexterity: 4D, willpower: 6}
    maneuvers: [Gut Punch, Jump]
    condition: {wound: wounded, willpower_left: 4, held_by: Thug 2, stunned: {add: 1, rounds: 2}}
  - name: Thug
    system: conkle
    side: foes
    count: 3
    notes: They run once one falls.
    condition: {stuns: 1, winded: {to: yes, turns: 1}}
  - name: Dara Voss
    system: weg
    stats: {martial_arts: 5D+2, strength: 3D+2, force_points: 2}
    maneuvers: [Cantina Clinch, Bottle Smash]
    condition: {wound: Wounded twice, force_points_left: 1, fear: [1, {add: 1, rounds: 2}], posture: ground}
  - name: Vask
    system: weg
    side: Garrison
    condition: {wound: wounded, held_by: Dara Voss, stunned: [{add: 1, rounds: 1}, {add: 1, rounds: 2}]}
  - name: Kenji Ōta
    system: adnd
    stats: {thac0: 15, rank: mastery, strength: 16, level: 9, hit_points: 40}
    maneuvers: [Raking Claw, 2 x Atemi]
    condition: {damage_taken: 12, temporary_damage: 5, pain: {to: yes, turns: 3}, holding: Ogre}
  - name: Ogre
    system: adnd
    side: foes
    stats: {ac: 5, hit_points: 30}
    condition: {held_by: Kenji Ōta, lock: limbs, limbs_locked: 1, bleeding: {add: 1, rounds: 3}}
  - name: Ingrith
    system: geomancy
    stats: {attack_bonus: 5, weapon_damage: 1d10+2, hit_points: 30, sp: 4}
    condition: {damage_taken: 7, sp_left: 2, stance: offensive, arm_minutes: 2}
  - name: Bandit
    system: geomancy
    side: foes
    condition: {prone: yes, stunned: {to: yes, turns: 1}, disarmed: {to: yes, rounds: 2}}
  - name: Nell
    system: dockside
    stats: {skill: 4D, body: 12}
    maneuvers: [Jab]
    condition: {health: 7, wound: hurt, ready: {to: yes, rounds: 1, after: 1}, held_by: Osk}
  - name: Osk
    system: dockside
    side: foes
    maneuvers: [Wall]
    condition: {dazed: {add: 1, rounds: 2}}
