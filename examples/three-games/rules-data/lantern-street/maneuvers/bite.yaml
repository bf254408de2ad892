name: Bite
kind: beast
foes_only: yes
stats: {pool: +0, harm: 2, deals: edged}
text: Teeth like a row of awls. It must be the first attack of a turn.
forbids: [{when: you.attacks_left < you.attacks, reason: A bite must be its first attack of the turn.}]
