# Each martial artist knows one technique for each die above the pip that bought the specialization.
cantina-drunk:
  name: Cantina drunk
  summary: Untrained and unsteady. Two stuns put him on the floor.
  stats: {martial_arts: 2D+1, trained: no, strength: 2D+1, reaction_skill: 2D, perception: 2D, force_points: 0}
dock-thug:
  name: Dock thug
  summary: A brawler with a length of pipe, which is hard to parry with bare hands.
  stats:
    {martial_arts: 4D, trained: no, strength: 3D, reaction_skill: 3D, perception: 2D+1, melee_combat: 3D+1,
     weapon_damage: 1D, force_points: 0}
garrison-trooper:
  name: Garrison trooper
  summary: Armored, and drilled to take prisoners. Began martial arts from brawling 3D.
  stats: {martial_arts: 4D+1, strength: 2D+2, reaction_skill: 4D, perception: 3D, armor: 1D, force_points: 0}
  maneuvers: [Hold / Grapple]
pit-fighter:
  name: Pit fighter
  summary: Strong, and dangerous to grab. Began martial arts from brawling 4D.
  stats: {martial_arts: 7D+1, strength: 3D+2, reaction_skill: 5D, perception: 3D, force_points: 0}
  maneuvers: [Elbow Smash, Shoulder Throw, Reversal]
masked-assassin:
  name: Masked assassin
  summary: A match for two heroes at once, with points to spend. Began martial arts from brawling 3D+2.
  stats:
    {martial_arts: 9D, strength: 3D+1, reaction_skill: 7D, perception: 4D, armor: 2, force_points: 1,
     character_points: 5}
  maneuvers: [Silent Strike, Nerve Punch, Instant Wound, Multiple Strikes, Weapon-block]
