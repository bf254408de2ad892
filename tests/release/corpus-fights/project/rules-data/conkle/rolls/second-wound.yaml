name: Second wound
inputs:
  so_far: {label: So far, from: wound-track, default: wounded, fill: you.wound}
outcomes:
  up: {label: Still up, success: yes}
  down: {label: Down}
steps:
  - {let: now, be: "look_up('wound-track', so_far, 'wounded')"}
  - {effect: you.wound, to: now}
  - {outcome: down, when: now >= 'incapacitated'}
  - {outcome: up}
