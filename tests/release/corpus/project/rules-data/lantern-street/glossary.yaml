botch:
  name: botch
  text: A roll with no successes and at least one 1. You end up [[sprawled]].
sprawled:
  name: sprawled
  text: Flat on the cobbles. Getting up takes your next turn.
