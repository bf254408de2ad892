name: Pace
offered: no
steps: [{use: pace}, {outcome: done}]
