"""Maneuvers, styles and games, side by side."""
