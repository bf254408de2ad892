# What has moved in this game since format 1. docs/architecture.md says how to write a line.
system resources: gone
table:wound-track: table:repeated-wounds
table:repeated-wounds columns: gone
table:repeated-wounds rows: gone
table:repeated-wounds rows.wounded.becomes: rows.wounded.wounded
table:repeated-wounds rows.wounded-twice.becomes: rows.wounded-twice.wounded
table:repeated-wounds rows.incapacitated.becomes: [rows.incapacitated.wounded, rows.incapacitated.incapacitated]
table:repeated-wounds rows.mortally-wounded.becomes: [rows.mortally-wounded.incapacitated, rows.mortally-wounded.mortally-wounded]
system fight.consequences.(3): fight.consequences.3
procedure:resist steps.wound: steps.wound
procedure:resist steps.wound.*: steps.blow
