name: How this game rolls
text: |
  Your form is your Boxing plus the talent's modifier. Less the foe's Guard, that is your chance. Roll a d100: at or
  under your chance you hit, and at or under a tenth of it, rounded down, you do double damage.
  A 100 is always a stumble.

  ![[hit-locations]]
