shows: A fighter faces one foe and kicks backward at another behind.
you: {turned: yes, torso: 155, head: 170, arms: [[35, 140], [15, 110]], legs: [[-88, -92, -5], [10, -6]], hit: {foot: belly}}
foe: {torso: [170, 155], arms: [[-50, -10], [-75, -35]], legs: [[16, -8], [-10, -34]]}
others: {at: -72, turned: yes, arms: [[25, 140], [-40, 0]]}
