"""A compiled roll: its steps, formulas and inputs, and what can be worked out of them without dice."""
