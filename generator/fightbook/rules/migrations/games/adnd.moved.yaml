# What has moved in rules-data/adnd since format 1. docs/architecture.md says how to write a line.
