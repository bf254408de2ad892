# What has moved in this game since format 1. docs/architecture.md says how to write a line.
system resources: gone
