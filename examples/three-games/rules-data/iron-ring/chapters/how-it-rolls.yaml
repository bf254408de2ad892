name: How this game rolls
text: |
  Your chance is your Boxing, plus the talent's modifier, less the foe's Guard. Roll a d100: at or under your chance
  you hit, and at or under a tenth of it, rounded down, you do double damage. A 100 is always a stumble.

  ![[hit-locations]]
