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

  Characters with the same total act at the same moment. They all choose their stances, and then take their turns in any
  order. Nothing that one of them does can stop or hinder another's turn: death, a fall, a lost weapon, a disabled limb, poison
  and sleep all wait until that turn is over.

  Say that you and a bandit with 6 HP both have initiative 12. You deal 9 damage, yet the bandit still swings at you before he
  falls.

  ## Your turn

  You get one turn in each round, and one move in it, unless a special ability grants more. A turn goes like this:

  1. Take a [[stance]], if you want one.
  2. Go up to your [[spd]].
  3. Make your move: attack, cast, use a skill, use an item or potion, get up, pick up a weapon, or do nothing.
  4. After a hit, try for [[extra-attacks|more strikes]]. After a spell, you may cast a [[spells|second one]].

  ## When you are attacked

  Choose one [[reaction]] to each strike, before it is rolled: [[dodge]], [[parry]] or [[simo-strike]]. It costs nothing, however
  often you are attacked. If you cannot or will not react, you do [[nothing]]. Against a spell, a [[bull-rush]] or a [[charge]]
  you make a [[save]] instead.

  ## Knocked down or stunned

  While you are [[prone]] you can parry and cast, but you cannot dodge, run, or attack with a weapon or shield. Getting up is
  your move for the turn.

  While you are [[stunned]] you make saves and nothing else. You lose your next turn, and the stun ends with it.

  ## Movement

  Before an offensive move you may take a move action, and go up to your [[spd]] in feet. On a grid of 5-foot squares, round your
  SPD down to a multiple of 5. Or spend the whole round sprinting, and go up to your [[run]].

  ![[movement]]

  ## Stances

  As your turn starts you may take one [[stance]], which does not use up your move. Make any movement that it allows right then.
  You are held to it until your next turn starts, when you keep it, change it or drop it. So you cannot strike in one stance
  and meet the answering blow in another.

  ![[stances]]
rulings:
  - source: Three moves knock a foe prone, but what that does is left to the full game.
    ruling: A prone fighter cannot dodge, run, or attack with a weapon or shield. Getting up is their move for the turn.
    why: A dodge is a step of 5 feet, and picking up a dropped weapon takes a turn too.
  - source: Two moves stun a foe, but what that does is left to the full game.
    ruling: A stunned fighter takes no turn and makes no defense, but still makes saves. Their stance ends when their turn would start.
    why: The combat rules have one state for anyone who is incapacitated, which is doing nothing.
  - source: The source does not say whether you choose your defense before or after the strike is rolled.
    ruling: Choose your defense before the strike is rolled.
    why: Otherwise you would dodge every low roll and never take a risk.
    at_table: no
  - source: On tied initiative, effects wait until the next turn, but damage is worked out at once.
    ruling: >-
      On tied initiative, each character takes their whole turn, extra attacks included, as if the others had not yet acted.
      One who has been felled or stunned makes no defense from then on.
    why: The source protects a tied character's action, and says nothing of their defenses.
    at_table: no
  - source: Dodge and Parry are listed both as actions on your turn and as defenses, with no limit or cost.
    ruling: Dodge and Parry are reactions, and you get one free against each strike.
    why: They only make sense in answer to a strike.
    at_table: no
  - source: Two stances last until your next turn and two for the round. None says whether it takes your action, or whose level improves it.
    ruling: Every stance is free, is chosen as your turn starts, and lasts until your next turn starts. It improves with your level in its warrior ability.
    why: A stance that improves your strike must leave you a move to strike with.
    at_table: no
  - source: In Full Concentration Stance you move just before your turn. In the others you move as it starts.
    ruling: You move as your turn starts in every stance but Full Defensive, which allows no movement.
    why: Nothing can happen between the two moments.
    at_table: no
  - source: Ten offensive moves are announced, and eleven follow.
    ruling: All eleven offensive moves can be used.
    why: The count works if plain Striking is left out.
    at_table: no
