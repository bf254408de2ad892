name: The turn
position: 2
diagram: turn
summary: Declaring, turn order, defending and multiple actions.
text: |
  ## Declaring

  Each turn begins with everyone naming their maneuver and its target, from the lowest Dexterity up, so the quick choose
  with the slow ones' plans in view. You are held to the maneuver, but may turn it on another target. To take several
  actions, name them all now. If you name none, you may only [[abort]].

  ## Turn order

  Fighters act from the lowest [[initiative]] up. You move first and then act, unless your maneuver says otherwise.

  ![[turn-order]]

  ## When you are attacked

  Nobody defends for free. Before the attacker rolls, choose one of these:

  - **Use a defense that you declared.** It has been waiting for an attack, and costs no more than the action that you
    set aside for it. To use it a second time, you must abort to it.
  - **[[abort|Abort]].** Give up your next action, and pay 1 [[willpower|Willpower]] on top of any that the defense
    itself costs. You may abort to [[block]], [[dodge]], [[jump]], [[deflecting-punch]], [[kick-defense]],
    [[missile-deflection]], [[punch-defense]], [[weapon-block]], [[displacement]] or [[evasion]].
  - **[[interrupt|Interrupt]].** If your initiative is higher and you have yet to act in this pass, take your own action
    first, before or after the attacker moves. They may defend against it in the same ways, and then finish their attack
    if they still can.
  - **Take it.** The attack need only reach the difficulty of {base_difficulty}, and you keep your action.

  Once you have rolled a block or a dodge, its total stands against such attacks for the rest of the turn, at no further
  cost. Without one, a fighter who has used all their actions must take whatever comes. That is why going last is the
  advantage, and why a slow fighter may declare a Block as a second action.

  ## Multiple actions

  Each action after the first gives {@initiative.several-actions.add.1} to the initiative of all your actions that turn,
  and {@skill.several-actions.add.1} to all their skill rolls. Damage and resistance are not affected.

  Play the turn in passes. Everyone's first action comes in the first pass, in initiative order. The order then starts
  afresh for second actions, and so on. An action can never interrupt one from an earlier pass.

  Suppose that an extra action costs one die. Mei takes three actions, whose initiatives would be 7D, 5D and 4D. Bruno
  takes two, at 4D and 8D. A guard takes one, at 4D. Mei loses 2D from each of hers, and Bruno 1D.

  | Pass | Slowest | Next | Fastest |
  |---|---|---|---|
  | First | Bruno, 3D | The guard, 4D, who may interrupt Bruno | Mei, 5D, who may interrupt either |
  | Second | Mei, 3D | | Bruno, 7D, who may interrupt Mei |
  | Third | Mei, 2D | | |
rulings:
  - source: Fighters declare from the slowest up, but their initiative depends on the maneuver that they declare.
    ruling: Declare in order of Dexterity, with its penalties and bonuses. Act in order of the declared maneuver's initiative.
    why: Nobody has a maneuver's Initiative until they have named it.
    at_table: no
  - source: An abort replaces a declared action, but nothing says whether a fighter who has acted can still defend.
    ruling: >-
      Every defense takes an action. With none left you cannot start one, though a total that you have rolled this turn
      still stands.
    why: If blocking were free, nobody would declare a Block or pay to abort.
    at_table: no
  - source: An abort is to a defense of higher initiative, but nothing says higher than what.
    ruling: >-
      A block or a dodge is in time against any attack. Evasion, Displacement, Backflip and Deflecting Punch work only
      if their initiative is higher than the attack's.
    why: Those four get you away or strike back, and depend on acting before the blow lands.
  - source: Turn order goes by Dexterity, but the Initiative column is said to modify Dexterity and Perception.
    ruling: Initiative goes by Dexterity alone, never Perception.
    why: The turn order rule is the more specific one, and Perception belongs to the initiative that it replaces.
    at_table: no
  - source: Ties, pips and initiatives below 1D are not covered.
    ruling: >-
      To compare initiatives, go by dice and then pips. Fighters who tie act at the same moment, and an initiative may
      be negative.
    why: That keeps the order free of rolls.
    at_table: no
  - source: Jumping, blocking and dodging are given only as examples of aborts.
    ruling: >-
      You may abort to Jump, Block, Dodge, or any advanced block or evasion that takes an action. The Willpower costs
      add up.
    why: Those are the defensive maneuvers.
    at_table: no
  - source: Several actions lower initiative, but nothing says whether wounds and stuns do.
    ruling: Dice lost to wounds and stuns do not come off initiative.
    why: The base game takes them off rolls, and initiative is not rolled.
  - source: A later action may not interrupt an earlier one, but nothing says when a defense declared as a later action is ready.
    ruling: A declared defense is ready from the start of the turn, whichever of your actions it is.
    why: The base game lets any declared action be spent on a reaction when the attack comes.
    at_table: no
  - source: Nothing says what one of two blows at the same moment does to the other.
    ruling: >-
      Tied fighters both strike, and from their feet, even if the first blow to be rolled fells one of them. Dice lost to
      that blow do come off their attack roll, and a hold counts at once.
    why: One of the two must be rolled first.
    at_table: no
