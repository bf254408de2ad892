name: Lasting injury
steps:
  - {table: injury, from: injury}
  - {outcome: critical, when: injury == 'broken-bone', show: [injury]}
  - {outcome: success, show: [injury]}
