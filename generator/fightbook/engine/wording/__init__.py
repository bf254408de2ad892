"""A program in, the sentences that say how to roll it by hand out."""
