cardsharp: {name: Cardsharp, summary: Would sooner talk., stats: {grit: 0, wits: +2}, maneuvers: [Look Behind You]}
mule-skinner: {name: Mule Skinner, summary: Would sooner not., stats: {grit: +2, wits: -1}, maneuvers: [Haymaker]}
