characters:
  - name: Sparrow
    system: lantern-street
    style: Rooftop School
    stats: {body: 3, fighting: 3, weapons: [Knife, Cudgel]}
    maneuvers: [Snap Kick, Wall Run, Duck]
  - {foe: canal-eel, system: lantern-street}
  - name: Big Odile
    system: tall-tales
    stats: {grit: +2, wits: -1}
    maneuvers: [Haymaker]
  - name: Corvin
    system: iron-ring
    stats: {skill: 55, might: 14}
    maneuvers: [Footwork, Footwork, Heavy Hands, Counterpunch]
