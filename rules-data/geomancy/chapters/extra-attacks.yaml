name: Multiple attacks
position: 3
summary: Each hit gives you a chance to strike again.
text: |
  When your attack hits the foe you aimed at, you may try for an [[term:extra-attack]]. Roll a d20 and add your AGI
  [[skill-bonus]]. If you {@extra-attack-check.earned.when.verb} {@extra-attack-check.dc.be.1}, strike again.

  If that strike hits too, try again against {2 * @extra-attack-check.dc.be.1}, then against
  {3 * @extra-attack-check.dc.be.1}, and {@extra-attack-check.dc.be.1} higher each time. A total that only equals the
  [[dc]] fails. Failure just ends your turn, so always try.

  An extra attack is one strike with your primary weapon, at any foe in reach, who chooses a defense afresh. It may be a
  [[term:called-shot]]. It is not a new turn: you cannot move, cast, change your stance or make another move, such as a
  [[trip]], with it. A parried strike does not count as a hit.

  ![[extra-attack-check]]

  ![[multiple-attacks]]
rulings:
  - source: One sentence allows an extra attack "unless" the last attack hit, which would reward missing.
    ruling: You may try for an extra attack only if your last attack hit.
    why: The sentence sets a condition on continuing, and one word of it is reversed.
    at_table: no
  - source: The source does not say whether a parried strike has hit.
    ruling: A parried strike earns no extra attack, although it deals half damage.
    why: A parry that beats the strike is the defender's success.
  - source: Success is first said to grant another action, and then only a strike.
    ruling: An extra attack is a plain strike or a called shot, at any foe in reach, and never another move.
    why: The later statement is the more exact.
    at_table: no
  - source: The check has no limit, no reset and no rule for a natural 20 or 1.
    ruling: >-
      The DC for an extra attack goes back to {@extra-attack-check.dc.be.1} each turn. A natural 20 or 1 on the check is
      an ordinary roll.
    why: The rules for criticals do not list this check.
    at_table: no
