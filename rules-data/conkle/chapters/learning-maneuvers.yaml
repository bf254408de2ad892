name: Learning maneuvers
position: 6
summary: Styles, teachers and costs.
text: |
  ## Basic maneuvers

  Everyone has [[block]], [[dodge]], [[grapple]], [[heavy-kick]], [[heavy-strike]], [[quick-kick]], [[quick-strike]]
  and [[sprint]] for free. Any dice at all in the skill are enough to use them.

  ## Styles

  A style is a tradition with its own list of maneuvers. You hold it as a specialization of Brawl, written like
  *Brawling: Martial Arts (Karate) 5D*, and you roll those dice wherever a maneuver calls for Brawl. Raising it by a pip
  costs half the usual [[character-point|Character Points]], rounded up. The price of maneuvers is not halved.

  This book has five styles: [[aikido]], [[commando-training]], [[karate]], [[kung-fu]] and [[tae-kwon-do]]. They are
  only a sample, and *World of Darkness: Combat* has more. Each lists a price for every maneuver, and a package price
  for them all.

  ## Advanced maneuvers

  To learn any other maneuver, you need all of these:

  1. The maneuver belongs to your style. To take up another style, buy another specialization.
  2. You meet its requirements.
  3. You have a willing teacher who knows it, and whose [[teaching|Teaching]] is higher than the skill being taught.
  4. You pay its XP in Character Points, or your style's price if that differs. This stands for the time spent in
     practice, and is on top of what you paid for Brawl.
rulings:
  - source: Anyone with dice in the skill may use the basic maneuvers, yet all eight list a requirement of 3D.
    ruling: The 3D that the basic maneuvers list as a requirement is only advice.
    why: Otherwise an average person, with 2D, could not throw a punch.
  - source: You may learn only your style's maneuvers, yet 21 of the 60 advanced ones are in no style.
    ruling: Learn a maneuver that is in none of the five styles from a teacher of some other style, at its listed XP.
    why: The five styles are said to be a sample.
  - source: The sentence that halves Character Point costs is garbled.
    ruling: Pips of a style's specialization cost half. Maneuvers cost their full price.
    why: That is how specializations work in the base game.
    at_table: no
  - source: Block uses Brawling Parry, but the advanced blocks require Dodge.
    ruling: >-
      You need Dodge to learn the advanced blocks, but roll Brawling Parry to use them. Missile Deflection rolls
      Dexterity.
    why: Their descriptions build on the basic Block.
    at_table: no
