name: How far you move
summary: Your move in feet, on and off the grid.
text: An injury or a grid may leave you less than your full SPD.
inputs:
  slowed:
    label: Your legs or head are disabled
    called: your legs or head are disabled
    type: yes-no
    fill: you.legs_minutes + you.head_minutes > 0
offered: no
main: [speed, slowed]
outcomes:
  moved: {label: You can move and still act, short: Moves, success: yes}
steps:
  - let: feet
    label: Move
    unit: feet
    be: speed / 4 if slowed else speed
    reads: Take your SPD, or {@be.1.share} of it (rounded down) if your legs or head are disabled.
  - {let: grid_feet, label: On a grid, unit: feet, be: feet / 5 * 5, reads: "On a grid, round that down to a multiple of {@be.1} feet."}
  - {outcome: moved, say: "You move up to {feet} feet, or {grid_feet / 5} square(s) on a grid.", reads: no}
examples:
  - text: You limp off on disabled legs. Your SPD of 45 falls to 11, which is 10 feet on a grid.
    set: {speed: 45, slowed: yes}
    dice: []
    outcome: moved
    values: {feet: 11, grid_feet: 10}
