wound-levels:
  name: Wound levels
  aliases: [damage chart, wound chart]
  diagram: track
  by: Damage minus resistance
  heading: Result
  columns: {effect: Effect}
  rows:
    - {range: -1 or less, label: Unhurt, effect: None.}
    - {range: 0-3, label: Stunned, effect: −1D this turn and next.}
    - {range: 4-8, label: Wounded, effect: "Falls, loses the rest of the turn, −1D until healed."}
    - {range: 9-12, label: Incapacitated, effect: "Unconscious for 10D minutes, cannot act until healed."}
    - {range: 13-15, label: Mortally wounded, effect: Unconscious and dying.}
    - {range: 16+, label: Killed, effect: Dead.}

# Both sides of the contest read this, so that one house rule changes a hold and the escape from it alike.
hold-bonuses:
  name: Bonuses in a hold
  heading: Maneuver
  columns: {side: Who adds it, bonus: {label: To Strength, type: dice}}
  rows:
    - {label: Pin, side: The holder, bonus: +3D}
    - {label: Grappling Defense, side: The victim, bonus: +2D}

stacking-wounds:
  name: Stacking wounds
  aliases: [wound track]
  text: Find the row for the wounds so far, and the column for the new result. Count stuns separately.
  heading: Already
  columns: {wounded: Wounded, incapacitated: Incapacitated, mortally_wounded: Mortally wounded}
  rows:
    - {label: Unhurt, wounded: Wounded, incapacitated: Incapacitated, mortally_wounded: Mortally wounded}
    - {label: Wounded, wounded: Wounded twice, incapacitated: Incapacitated, mortally_wounded: Mortally wounded}
    - {label: Wounded twice, wounded: Incapacitated, incapacitated: Incapacitated, mortally_wounded: Mortally wounded}
    - {label: Incapacitated, wounded: Mortally wounded, incapacitated: Mortally wounded, mortally_wounded: Mortally wounded}
    - {label: Mortally wounded, wounded: Mortally wounded, incapacitated: Killed, mortally_wounded: Killed}
    - {label: Killed, wounded: Killed, incapacitated: Killed, mortally_wounded: Killed}

difficulties:
  name: Difficulties
  by: Number
  heading: Difficulty
  rows:
    - {range: 1-5, label: Very Easy}
    - {range: 6-10, label: Easy}
    - {range: 11-15, label: Moderate}
    - {range: 16-20, label: Difficult}
    - {range: 21-30, label: Very Difficult}
    - {range: 31+, label: Heroic}

missiles:
  name: Catching missiles
  heading: Missile
  columns:
    margin: {label: Beat the attack by, type: number}
    redirect: {label: Can be redirected, type: yes-no}
  rows:
    - {label: Rock, margin: 11, redirect: yes}
    - {id: blade, label: Shuriken or knife, margin: 11, redirect: no}
    - {label: Arrow, margin: 18, redirect: yes}
    - {id: bolt, label: Crossbow bolt or sling stone, margin: 18, redirect: no}
    - {label: Bullet, margin: 18, redirect: no}

d6-benchmarks:
  name: D6 benchmarks
  aliases: [Star Wars RPG characteristic benchmarks]
  heading: Dice
  columns:
    average: {label: Average roll, type: number}
    meaning: What it means
  rows:
    - {label: 1D, average: 4, meaning: An attribute weaker than most people's.}
    - {label: 2D, average: 7, meaning: "An ordinary person's attributes, and many of their untrained skills."}
    - {label: 3D, average: 11, meaning: Ordinary training.}
    - {label: 4D, average: 14, meaning: A professional's training.}
    - {label: 5D, average: 18, meaning: More expert than most.}
    - {label: 6D, average: 21, meaning: "Roughly the best of a city or district: one person in 100,000."}
    - {label: 7D, average: 25, meaning: "A continent's elite: one in 10 million."}
    - {label: 8D, average: 28, meaning: "A world's elite: one in 100 million."}
    - {label: 9D, average: 32, meaning: "The elite of several star systems: one in a billion."}
    - {label: 10D, average: 35, meaning: A sector's elite.}
    - {label: 11D, average: 39, meaning: A region's elite.}
    - {label: 12D, average: 42, meaning: A galaxy's elite.}

storyteller-benchmarks:
  name: Storyteller benchmarks
  aliases: [Storyteller System characteristic benchmarks]
  text: For converting characters only. Each die of the pool counts as 0.4 successes, and nothing here is rolled.
  heading: Stat + skill
  columns: {successes: Average successes, meaning: What it means}
  rows:
    - {label: 1, successes: 0.4, meaning: An attribute weaker than most people's.}
    - {label: 2, successes: 0.8, meaning: An ordinary person without training.}
    - {label: 3, successes: 1.2, meaning: Ordinary talent and a little skill.}
    - {label: 4, successes: 1.6, meaning: "A professional: ordinary talent and ordinary skill."}
    - {label: 5, successes: 2.0, meaning: More expert than most.}
    - {label: 6, successes: 2.4, meaning: "Roughly the best of a city or district: one person in 100,000."}
    - {label: 7, successes: 2.8, meaning: "A continent's elite: one in 10 million."}
    - {label: 8, successes: 3.2}
    - {label: 9, successes: 3.6, meaning: "World class in talent or in skill."}
    - {label: 10, successes: 4.0, meaning: "A world's elite: one in 100 million."}
    - {label: 11, successes: 4.4, meaning: Past the normal human limit of talent and skill.}
    - {label: 12, successes: 4.8}
    - {label: 13, successes: 5.2}
    - {label: 14, successes: 5.6}
    - {label: 15, successes: 6.0}
    - {label: 16, successes: 6.4, meaning: The very limit of superhuman talent and skill.}
