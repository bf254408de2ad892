name: Jab
stats: {speed: +2D}
text: A quick punch.
