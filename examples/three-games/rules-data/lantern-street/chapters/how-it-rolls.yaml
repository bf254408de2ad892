name: How this game rolls
text: |
  Roll a d10 for each point of Body and Fighting, plus the maneuver's dice. Each die that shows 7 or more is a
  success. You need as many successes as the foe's Guard, and each one beyond that adds 1 to the harm.

  With no successes and at least one 1, you [[botch]].

  A foe who resists the kind of harm takes half, rounded down. You have 4 more Health than Body, and are out at 0. You
  have as much Wind as Fighting. A night's sleep gives back 4 Health and all your Wind.

  ![[kinds-of-harm]]

  ![[weapons]]
