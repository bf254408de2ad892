"""How large rules and party files may be. The engine's own limits cover dice and odds."""

FILE_BYTES = 1_000_000
IMAGE_BYTES = 20_000_000
IMAGE_PIXELS = 50_000_000
NESTING = 40
VALUES = 100_000  # In one file, with its aliases expanded.
CHARACTERS = 2_000_000  # Likewise.
PROSE = 100_000  # Characters in one text.
PROBLEMS = 500  # Reported in one run.
HOUSE_RULE_CHANGES = 2000
TABLE_ROWS = 1000
TABLE_COLUMNS = 50
DECLARATIONS = 500  # Of stats, of inputs or of outcomes, in a system or an entry.
DEFAULT_DEPTH = 10  # Inputs whose defaults follow one another.
ID_LENGTH = 60
FORMULA_LENGTH = 1000
FORMULA_DEPTH = 60  # With parameters filled in.
ROLL_SIZE = 20_000  # Steps and formula terms in one roll, with its procedures filled in.
ROLL_STEPS = 500
STEP_DEPTH = 20  # Procedures, groups and loops inside one another.
LOOP_DEPTH = 3
MODIFIERS = 60  # On one step.
TIMES = 100  # How often one maneuver can be bought.
CONDITION_SIZE = 2000  # Formula terms in a condition, with those that it reads.
