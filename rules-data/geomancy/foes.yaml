ditch-goblin:
  name: Ditch goblin
  summary: Small, quick and brittle. It dodges, and comes in numbers.
  stats: {hit_points: 6, attack_bonus: 1, weapon_damage: 1d4, agility: 3, str_bonus: -1, con_bonus: 0, spell_save_bonus: 0, improved_initiative: 2, size_class: -1}
orc-raider:
  name: Orc raider
  summary: Answers every blow with a Simo-Strike rather than give ground.
  stats: {hit_points: 14, attack_bonus: 3, weapon_damage: 1d8+1, agility: 0, str_bonus: 3, con_bonus: 3, spell_save_bonus: 0, armor_ac: 1, usual_defense: simo-strike}
gate-guard:
  name: Gate guard
  summary: Parries with a shield, and bashes with it too.
  stats:
    hit_points: 22
    attack_bonus: 4
    weapon_damage: 1d8
    agility: 1
    armor_ac: 2
    shield_ac: 2
    with_shield: yes
    shield_skill: 3
    shield_damage: 1d4
    ndam: 1
    defensive_level: 1
    usual_defense: parry
    speed: 25
duelist:
  name: Duelist
  summary: Strikes first and often, and has SP in hand for a slip.
  stats: {hit_points: 28, attack_bonus: 7, weapon_damage: 1d8+2, agility: 6, str_bonus: 1, spell_save_bonus: 3, defense: 1, two_weapon_skill: 4, reflexive_level: 2, improved_initiative: 5, sp: 2, speed: 35}
hedge-mage:
  name: Hedge mage
  summary: Frail, with one bolt of fire that nobody can dodge.
  stats: {hit_points: 12, attack_bonus: 1, weapon_damage: 1d4, str_bonus: 0, con_bonus: 1, spell_save_bonus: 4, cast_bonus: 5, cast_dc: 14, spell_damage: 2d6+2, save_dc: 13, concentration_level: 1}
quarry-giant:
  name: Quarry giant
  summary: Too large for a Medium fighter to trip or disarm, and strong enough to cripple a limb.
  stats: {hit_points: 60, attack_bonus: 8, weapon_damage: 2d10+4, agility: -1, str_bonus: 9, con_bonus: 7, defense: 3, offensive_level: 2, usual_defense: parry, size_class: 2, speed: 40}
