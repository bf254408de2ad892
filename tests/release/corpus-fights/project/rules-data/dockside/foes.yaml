bruiser: {name: Bruiser, summary: Slow and heavy., stats: {skill: 2D, body: 12}, maneuvers: [Wall]}
