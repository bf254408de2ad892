# What has moved in this game since format 1. docs/architecture.md says how to write a line.
system resources: gone
table:wound-track: table:stacking-wounds
table:stacking-wounds columns: gone
table:stacking-wounds rows: gone
table:stacking-wounds rows.wounded.becomes: rows.wounded.wounded
table:stacking-wounds rows.wounded-twice.becomes: rows.wounded-twice.wounded
table:stacking-wounds rows.incapacitated.becomes: [rows.incapacitated.wounded, rows.incapacitated.incapacitated]
table:stacking-wounds rows.mortally-wounded.becomes: [rows.mortally-wounded.incapacitated, rows.mortally-wounded.mortally_wounded]
procedure:keep-hold steps.grip.*: procedure:grip steps.grip.cases.yours
procedure:keep-hold steps.grip.modifiers: steps.grip.with.extra
procedure:keep-hold steps.grip.modifiers.*: [procedure:grip steps.grip.modifiers, procedure:grip parameters.own]
procedure:keep-hold steps.struggle.*: procedure:struggle steps.struggle.cases.foes
procedure:keep-hold steps.struggle.modifiers: steps.struggle.with.extra
procedure:keep-hold steps.struggle.modifiers.*: [procedure:struggle steps.struggle.modifiers, procedure:struggle parameters.own]
procedure:keep-hold steps.second-try.steps.second_grip.*: procedure:grip steps.grip.cases.yours
procedure:keep-hold steps.second-try.steps.second_grip.modifiers: steps.second-try.steps.second_grip.with.extra
procedure:keep-hold steps.second-try.steps.second_grip.modifiers.*: [procedure:grip steps.grip.modifiers, procedure:grip parameters.own]
procedure:keep-hold steps.second-try.steps.second_struggle.*: procedure:struggle steps.struggle.cases.foes
procedure:keep-hold steps.second-try.steps.second_struggle.modifiers: steps.second-try.steps.second_struggle.with.extra
procedure:keep-hold steps.second-try.steps.second_struggle.modifiers.*: [procedure:struggle steps.struggle.modifiers, procedure:struggle parameters.own]
procedure:escape steps.struggle.*: procedure:struggle steps.struggle.cases.yours
procedure:escape steps.struggle.modifiers: steps.struggle.with.extra
procedure:escape steps.struggle.modifiers.*: [procedure:struggle steps.struggle.modifiers, procedure:struggle parameters.own]
procedure:escape steps.grip.*: procedure:grip steps.grip.cases.foes
procedure:escape steps.grip.modifiers: steps.grip.with.extra
procedure:escape steps.grip.modifiers.*: [procedure:grip steps.grip.modifiers, procedure:grip parameters.own]
procedure:keep-hold steps.struggle.modifiers.grappling-defense.when: steps.struggle.with.trained
procedure:keep-hold steps.second-try.steps.second_struggle.modifiers.grappling-defense.when: steps.second-try.steps.second_struggle.with.trained
procedure:escape steps.struggle.modifiers.grappling-defense.when: steps.struggle.with.trained
