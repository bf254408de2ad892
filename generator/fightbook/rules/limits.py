"""How large rules and party files may be. The engine's own limits cover dice and odds."""

FILE_BYTES = 1_000_000
IMAGE_BYTES = 20_000_000
NESTING = 40
VALUES = 100_000  # In one file, with its aliases expanded.
CHARACTERS = 2_000_000  # Likewise.
ID_LENGTH = 60
FORMULA_LENGTH = 1000
FORMULA_DEPTH = 60  # With parameters filled in.
ROLL_SIZE = 20_000  # Steps and formula terms in one roll, with its procedures filled in.
ROLL_STEPS = 500
STEP_DEPTH = 20  # Procedures, groups and loops inside one another.
LOOP_DEPTH = 3
MODIFIERS = 60  # On one step.
TIMES = 100  # How often one maneuver can be bought.
