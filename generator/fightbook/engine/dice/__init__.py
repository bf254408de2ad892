"""Dice codes, throwing one pool, and the chance of each of its results."""
