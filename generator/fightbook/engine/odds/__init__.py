"""A program and inputs in, the exact chance of each outcome out."""
