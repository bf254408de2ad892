"""The door: rules in an earlier format become rules in the present one, straight after they are read."""
