# What has moved in rules-data/conkle since format 1. docs/architecture.md says how to write a line.
system resources: gone
table:wound-track: table:stacking-wounds
table:stacking-wounds columns: gone
table:stacking-wounds rows: gone
table:stacking-wounds rows.wounded.becomes: rows.wounded.wounded
table:stacking-wounds rows.wounded-twice.becomes: rows.wounded-twice.wounded
table:stacking-wounds rows.incapacitated.becomes: [rows.incapacitated.wounded, rows.incapacitated.incapacitated]
table:stacking-wounds rows.mortally-wounded.becomes: [rows.mortally-wounded.incapacitated, rows.mortally-wounded.mortally_wounded]
