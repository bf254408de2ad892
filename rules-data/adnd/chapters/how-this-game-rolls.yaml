name: How this game rolls
position: 1
diagram: turn
summary: The base game's attack rolls, saves, checks and sizes, as far as these rules need them.
text: |
  These martial arts are an add-on to AD&D 2nd Edition with *Combat & Tactics*. This chapter sums up the parts of that
  game that they rely on. To see them in play, read [[example-fight|the example fight]].

  ## Attack rolls

  Subtract the foe's [[armor-class]] from your [[thac0]]. To hit, reach that number with 1d20 plus your modifiers.
  With THAC0 15 against AC 6, you need a 9. A natural 20 always hits and a natural 1 always misses.

  Strength adjusts melee attacks and their damage. Dexterity adjusts missile attacks, surprise and Armor Class.

  ![[strength-adjustments]]

  ![[exceptional-strength]]

  ![[dexterity-adjustments]]

  ## Saving throws

  A [[saving-throw]] succeeds if 1d20 reaches the creature's number. Every save in these rules uses the number for
  paralyzation, poison and death.

  ![[warrior-saves]]

  ## Size and knockdown

  A hit also rolls a [[knockdown]] die. If that reaches the number for the foe's size, the foe saves or falls [[prone]].

  ![[sizes]]

  ## Checks, surprise and initiative

  ![[roll:ability-check]]

  ![[surprise]]

  ![[initiative]]
