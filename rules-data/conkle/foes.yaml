street-thug:
  name: Street Thug
  summary: Has no training, and is dangerous only in a crowd.
  stats: {strength: 2D+2, dexterity: 2D+1, brawl: 3D, brawling_parry: 2D+2}

knife-fighter:
  name: Knife Fighter
  summary: Stabs with a Quick or Heavy Strike. The blade gets past a bare block, so disarm this one first.
  stats: {strength: 2D+2, dexterity: 3D, brawl: 3D+1, dodge: 3D+2, carried_weapon: 3D+2}

dockside-wrestler:
  name: Dockside Wrestler
  summary: Slow and strong. Throws you down, and then pins you.
  stats: {strength: 4D, dexterity: 2D+2, brawl: 4D+2, brawling_parry: 3D+1}
  maneuvers: [Bear Hug, Grappling Defense, Head Butt, Pin, Throw]

tournament-kicker:
  name: Tournament Kicker
  summary: Quick, and always looking for room to leap.
  style: Tae Kwon Do
  stats: {strength: 3D, dexterity: 5D, brawl: 5D+1}
  maneuvers: [Breakfall, Double Kick, Flying Kick, Foot Sweep, Jump, Kick Defense, Roundhouse Kick]

temple-master:
  name: Temple Master
  summary: A match for three trained fighters at once, and painful even to hit.
  style: Kung Fu
  stats: {strength: 4D+2, dexterity: 6D, brawl: 7D, brawling_parry: 7D, dodge: 6D, willpower: 12, character_points: 5}
  maneuvers:
    [Atemi Strike, Deflecting Punch, Disengage, Evasion, Foot Sweep, Iron Broom, Joint Lock, Kippup, Maka Wara,
    Phoenix Eye Fist, Punch Defense, Sword Hand]
