# What has moved in this game since format 1. docs/architecture.md says how to write a line.
table:lock-modifiers modifiers.every-limb-used:
  [procedure:lock steps.contest.with.extra.every-limb-used, procedure:struggle steps.contest.with.extra.every-limb-used]
table:lock-modifiers modifiers.every-limb-locked:
  [procedure:lock steps.contest.with.extra.every-limb-locked, procedure:struggle steps.contest.with.extra.every-limb-locked]
