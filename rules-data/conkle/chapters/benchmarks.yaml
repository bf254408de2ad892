name: Benchmarks
position: 7
summary: What a die code means, and how it compares with a Storyteller pool.
text: |
  These maneuvers began in White Wolf's Storyteller System, and needed few changes to work with D6. To bring a
  character across, find the rows of these two tables that describe the same level of ability.

  ![[d6-benchmarks]]

  ![[storyteller-benchmarks]]
