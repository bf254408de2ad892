cutpurse:
  name: Cutpurse
  summary: Quick to start a fight and quicker to leave it.
  stats: {body: 2, fighting: 1, weapons: [Knife]}
  maneuvers: [Duck]
doorman:
  name: Doorman
  summary: Hard to get past.
  stats: {body: 4, fighting: 3, guard: 2}
  maneuvers: [Snap Kick]
canal-eel:
  name: Canal Eel
  summary: As long as a barge. It bites and then lashes, and fists slide off it.
  stats: {body: 4, fighting: 1, attacks: 2, resists: [Blunt, Fire]}
  maneuvers: [Bite, Tail Lash]
