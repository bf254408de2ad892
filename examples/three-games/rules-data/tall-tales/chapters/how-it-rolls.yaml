name: How this game rolls
text: |
  Roll 2d6, add the stat that the move names, and look the total up. The story may give you [[advantage]] or
  [[disadvantage]]; if it gives both, they cancel. Three bruises put anyone out cold until morning.

  ![[tiers]]
