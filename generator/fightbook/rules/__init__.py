"""YAML in, a checked and linked rulebook out."""
