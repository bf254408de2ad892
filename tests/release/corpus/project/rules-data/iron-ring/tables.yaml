hit-locations:
  name: Hit location
  dice: 1d10
  heading: Place
  rows:
    - {range: 1-3, label: Arms}
    - {range: 4-8, label: Body}
    - {range: 9-10, label: Head}
