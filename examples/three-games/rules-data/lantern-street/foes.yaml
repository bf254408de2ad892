cutpurse: {name: Cutpurse, summary: Quick to start a fight and quicker to leave it., stats: {body: 2, fighting: 1}}
doorman: {name: Doorman, summary: Hard to get past., stats: {body: 4, fighting: 3, guard: 2}, maneuvers: [Snap Kick]}
