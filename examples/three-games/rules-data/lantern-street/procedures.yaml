pool:
  name: The pool
  parameters: {tens_again: no}
  steps:
    - roll: successes
      called: the number of successes
      worked: Pool
      dice: dice(body + fighting, 10)
      modifiers:
        - {add: pool(1d10) * stats.pool, for: Maneuver}
        - {add: -pool(2d10), if: You fight in the dark}
      count_from: 7
      explode: tens_again
      against: foe_guard
      if_no_dice: miss
    - {outcome: botch, when: successes == 0 and successes.ones > 0}
    - {outcome: miss, when: successes < foe_guard}

hurt:
  name: Harm
  parameters: {base: stats.harm, deals: stats.deals}
  steps:
    - {let: full_harm, called: the full harm, be: base + successes - foe_guard}
    - {let: harm, be: full_harm / 2 if deals in foe_resists else full_harm}
    - {outcome: hit, show: [harm]}
