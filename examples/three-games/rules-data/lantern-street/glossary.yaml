botch:
  name: botch
  text: A roll with no successes and at least one 1. You end up [[sprawled]].
sprawled:
  name: sprawled
  text: Flat on the cobbles. Your Guard is 1, you can neither attack nor [[duck]], and getting up takes an attack.
