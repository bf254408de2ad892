name: Straight
pose: jab
kind: blow
free: yes
exempt: [straight-only]
stats: {chance: +0, damage: 1d6}
text: The first punch that anyone is taught.
examples:
  - text: Your chance is 45 less 10. A 3 is within a tenth of that.
    dice: [3, 9, 4]
    outcome: clean-hit
    values: {chance: 35, place: head}
