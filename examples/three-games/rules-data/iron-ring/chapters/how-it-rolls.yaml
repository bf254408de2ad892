name: How this game rolls
text: |
  Your form is your Boxing plus the talent's modifier. Less the foe's Guard, that is your chance. Roll a d100: at or
  under your chance you hit, and at or under a tenth of it, rounded down, you do double damage.
  A 100 is always a stumble.

  You are down once your damage reaches twice your Might. A minute in the corner takes off half your Might.

  ![[hit-locations]]
