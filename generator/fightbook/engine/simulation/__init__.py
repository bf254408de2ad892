"""Who wins: one fight played many times, by one tactic that serves every game."""
