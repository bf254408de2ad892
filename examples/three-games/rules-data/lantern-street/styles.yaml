rooftop-school:
  name: Rooftop School
  text: Taught by chimney sweeps, to anyone who can keep up.
  maneuvers: [snap-kick, wall-run, {maneuver: falling-star, price: 3}]
  also_allows: [duck]
  stated_total: 7
