journeyman: {name: Journeyman, summary: Loses for a living., stats: {skill: 40, guard: 15}, maneuvers: [Footwork]}
slugger: {name: Slugger, summary: Needs to land only one., stats: {skill: 45, might: 15, guard: 5}, maneuvers: [2 x Heavy Hands]}
