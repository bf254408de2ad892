name: How this game rolls
text: |
  Roll a d10 for each point of Body and Fighting, plus the maneuver's dice. Each die that shows 7 or more is a
  success. You need as many successes as the foe's Guard, and each one beyond that adds 1 to the harm.

  With no successes and at least one 1, you [[botch]].
