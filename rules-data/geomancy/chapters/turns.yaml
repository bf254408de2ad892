name: Initiative and turns
position: 2
diagram: turn
summary: Who acts when, what a turn allows, and how far you move.
text: |
  Combat is any conflict that the characters face, whether it is a duel, a trapped corridor or a rockslide. It begins when a
  player or the [[dm]] declares it.

  ## Initiative

  Everyone rolls for their place in the order, and keeps it for the whole conflict.

  ![[initiative]]

  ## Ties

  Characters with the same total act at the same moment. Roll for them in any order, but apply no damage or condition until all
  of them have acted. Death, a push, poison, paralysis and sleep cannot stop a tied character's action.

  Say that you and a bandit with 6 HP both have initiative 12. You deal 9 damage, yet the bandit still swings at you before he
  falls.

  ## Your turn

  You get one turn in each round, and one move in it, unless a special ability grants more. You can make an offensive move, use
  a skill, use an item or potion, or do nothing. A hit may lead to [[extra-attacks|more strikes]], and a spell to a
  [[spells|second spell]].

  ## When you are attacked

  Choose one [[reaction]] to each attack: [[dodge]], [[parry]] or [[simo-strike]]. It costs nothing, however often you are attacked.
  If you cannot or will not react, you do [[nothing]].

  ## Movement

  Before an offensive move you may take a move action, and go up to your [[spd]] in feet. On a grid of 5-foot squares, round your
  SPD down to a multiple of 5. Or spend the whole round sprinting, and go up to your [[run]].

  ![[movement]]

  ## Stances

  As your turn starts you may take one [[stance]], which does not use up your move. Make any movement that it allows right then.
  It lasts until your next turn starts, when you keep it, change it or drop it.

  ![[stances]]
rulings:
  - source: On tied initiative, effects wait until the next turn, but damage is worked out at once.
    ruling: On tied initiative, roll for each character, and apply the results when the last of them has acted.
    why: Both of the source's examples play out that way.
  - source: Dodge and Parry are listed both as actions on your turn and as defenses, with no limit or cost.
    ruling: Dodge and Parry are reactions. You get one for each attack, free.
    why: They only make sense in answer to a strike.
  - source: Two stances last until your next turn and two for the round. None says whether it takes your action, or whose level improves it.
    ruling: Every stance is free and lasts until your next turn. It improves with your level in its warrior ability.
    why: A stance that improves your strike must leave you a move to strike with.
  - source: In Full Concentration Stance you move just before your turn. In the others you move as it starts.
    ruling: You move as your turn starts in every stance but Full Defensive, which allows no movement.
    why: Nothing can happen between the two moments.
  - source: Ten offensive moves are announced, and eleven follow.
    ruling: All eleven offensive moves can be used.
    why: The count works if plain Striking is left out.
