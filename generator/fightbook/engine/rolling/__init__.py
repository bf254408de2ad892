"""A program and inputs in, one roll out."""
