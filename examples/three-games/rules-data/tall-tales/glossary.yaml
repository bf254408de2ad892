advantage:
  name: advantage
  text: Roll three dice and keep the highest two.
disadvantage:
  name: disadvantage
  text: Roll three dice and keep the lowest two.
