# What has moved in rules-data/geomancy since format 1. docs/architecture.md says how to write a line.
system resources: gone
