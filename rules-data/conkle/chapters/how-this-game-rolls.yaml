name: How this game rolls
position: 1
summary: Die codes, the wild die, hitting and wounds, from the D6 base game.
text: |
  These rules replace the simple brawling of the *Star Wars* D6 game with something far more detailed. They are not
  meant for that galaxy, where fistfights are a sideshow. They suit settings in which unarmed combat matters more than
  guns or talk: kung fu films, anime and fighting games, with all their impossible acrobatics. Use them instead of any
  other martial arts rules for D6, never together with them.

  This chapter gives what you need of the base game. A turn and a round are the same thing. To see it all in play, read
  [[example-fight]].

  ## Dice

  Every attribute and skill is a [[die-code]]. If you lack a skill, roll its attribute: Strength for Brawl and
  Climbing/Jumping, Dexterity for Brawling Parry and Dodge. You succeed when the total reaches the difficulty. In an
  opposed roll the higher total wins, and a tie goes to {ties}. In a hold, the holder is the attacker.

  ![[difficulties]]

  {'This book does without the [[wild-die]].' if wild_die == 'off' else 'One die of each pool is the [[wild-die]], in
  damage and resistance rolls too. When it shows 6, roll it again and add, for as long as sixes come.'}
  {'When its first roll is 1, remove it along with the highest other die.' if wild_die == 'cancel'
  else 'When its first roll is 1, count it, and the GM may add a complication.' if wild_die == 'add' else ''}

  ![[skill-roll]]

  You cannot attempt a roll that penalties leave with less than one die.

  ## Character Points and Force Points

  Once the dice are down, you may spend a [[character-point]] to roll one more die and add it. {'' if wild_die == 'off'
  else 'That die is rolled again on a 6, and a 1 on it is only a 1.'} Look at the new total before you decide on
  another. You may spend up to {@character-points.parameters.most} on one roll, or up to
  {@defense-roll.character-points.with.most} on a defense or on [[resistance]].

  A [[force-point]] is declared before you roll. For the rest of the turn, double the skill or attribute in each of your
  rolls, pips included, and only then apply modifiers. You may spend one in a turn, and no Character Points with it.

  ## Hitting

  Roll Brawl plus the maneuver's Attack. The difficulty is {base_difficulty} unless the foe
  [[the-turn|spends an action to defend]]. A defense total
  replaces the difficulty for attacks of that kind for the rest of the turn, even if it is lower. An attack must
  {to_win('attacker').verb} it. Use [[block]] against close attacks and [[dodge]] against
  ranged ones.

  ## Weapons

  A knife or a club strikes with [[quick-strike]] or [[heavy-strike]], and its damage dice replace your Strength. It adds
  {@defense-roll.weapon-against-a-bare-block.add.1} to your attack if the foe blocks bare-handed, unless they use [[weapon-block]]. When
  you block an unarmed attack with a weapon, add {@armed-block.armed_block.be.1} to your total. Between two weapons there is no bonus.

  A weapon that is thrown or shot can be caught with [[missile-deflection]].

  ![[missiles]]

  ## Damage

  Roll Strength plus the maneuver's Damage. The foe rolls Strength plus armor as their [[resistance]].

  ![[wound-levels]]

  The dice lost for being [[stunned]] or [[wounded]] come off skill and attribute rolls, but not off damage or
  resistance. Each stun stays on your tally for 30 minutes, or until you rest for one minute. When the tally equals your
  Strength dice, you are out cold for 2D minutes.

  A new wound adds to those that you have.

  ![[stacking-wounds]]

  ![[resist-damage]]

  You have lost the fight once you are out cold, [[incapacitated]] or worse. Someone [[mortally-wounded]] must roll each turn to stay alive.

  ![[survival-roll]]
rulings:
  - source: No difficulty is given for hitting a foe who does not defend.
    ruling: The difficulty to hit a foe who does not defend is {base_difficulty}. An attack that ignores blocks rolls against it too.
    why: The default is that of the base game, where brawling attacks are Very Easy.
    at_table: no
  - source: A Damage of −3D or −4D can leave an ordinary fighter no dice.
    ruling: With less than 1D of damage there is no damage roll, though the hit's other effects still happen.
    why: Those maneuvers are bought for their effects.
  - source: The base game leaves a 1 on the wild die to the GM.
    ruling: >-
      {'Count a 1 on the wild die, and let the GM add a complication. A group may agree to remove it along with the
      highest other die instead, or to use no wild die.' if wild_die == 'add' else 'On a 1, the wild die always cancels
      the highest other die.' if wild_die == 'cancel' else 'No die is wild.'}
    why: Odds need one way for the whole game. Counting it is the default, as that changes them least.
    at_table: no
  - source: The base game does not settle whether pips carry when codes are added, or whether wounds weaken damage.
    ruling: Pips never turn into dice during a roll, and wounds leave damage alone.
    why: Both keep the sums simple at the table.
  - source: Character Points appear only as a price, and Force Points not at all.
    ruling: >-
      An attack takes at most {@character-points.parameters.most} Character Points, even with a style. A Force Point
      changes nothing that counts dice: initiative, distances, the stuns that knock you out, and the damage of Maka
      Wara.
    why: These rules change only what they name in the base game, and a count of dice is not a roll.
  - source: Nothing says who spends Character Points first when both fighters have rolled.
    ruling: The attacker spends first, and the one attacked has the last word. An unconscious fighter spends none.
    why: A defense answers a total, so that total has to be settled.
    at_table: no
  - source: The base game gives a weapon its bonuses against bare hands, but no maneuver is said to use one.
    ruling: >-
      A weapon strikes with Quick Strike or Heavy Strike. Its damage dice replace your Strength, and the maneuver's Damage
      is added. You also block with it, using Brawling Parry.
    why: Those two are the plain blows, and every other maneuver names a part of the body.
    at_table: no
