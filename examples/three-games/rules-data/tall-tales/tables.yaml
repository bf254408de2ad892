tiers:
  name: How it goes
  by: Total
  heading: Outcome
  rows:
    - {range: 6 or less, id: trouble, label: Trouble}
    - {range: 7-9, id: bargain, label: "It works, at a price"}
    - {range: 10+, id: triumph, label: Triumph}
