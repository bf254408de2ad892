name: The turn
position: 2
diagram: turn
summary: Turn order, interrupts, aborts and multiple actions.
text: |
  ## Turn order

  Your [[initiative]] is your Dexterity plus your maneuver's Initiative. Nobody rolls it. Fighters declare and act from
  the lowest initiative up to the highest. Compare dice first and then pips; fighters who are still tied act at the
  same moment. An initiative can be zero or negative.

  You move first and then act, unless your maneuver says otherwise.

  ![[turn-order]]

  ## Interrupts

  Going last is the advantage. While a slower fighter is acting, you may [[interrupt]] them, either before or after
  they move, and take your own action. When you have finished, they complete theirs if they still can.

  ## Aborts

  Even after declaring, you may [[abort]]: give up the declared action and switch to a defense with a higher
  initiative. That costs 1 [[willpower|Willpower]], plus any that the defense itself costs. You may abort to [[block]],
  [[dodge]], [[jump]], [[deflecting-punch]], [[kick-defense]], [[missile-deflection]], [[punch-defense]],
  [[weapon-block]], [[displacement]] or [[evasion]].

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
  - source: Turn order goes by Dexterity, but the Initiative column is said to modify Dexterity and Perception.
    ruling: Initiative goes by Dexterity alone, never Perception.
    why: The turn order rule is the more specific one, and Perception belongs to the initiative that it replaces.
  - source: Ties, pips and initiatives below 1D are not covered.
    ruling: >-
      To compare initiatives, go by dice and then pips. Fighters who tie act at the same moment, and an initiative may
      be negative.
    why: That keeps the order free of rolls.
  - source: Jumping, blocking and dodging are given only as examples of aborts.
    ruling: >-
      You may abort to Jump, Block, Dodge, or any advanced block or evasion that takes an action. The Willpower costs
      add up.
    why: Those are the defensive maneuvers.
  - source: Several actions lower initiative, but nothing says whether wounds and stuns do.
    ruling: Dice lost to wounds and stuns do not come off initiative.
    why: The base game takes them off rolls, and initiative is not rolled.
