"""The cheapest way to learn a maneuver."""
