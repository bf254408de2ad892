"""Files in, nodes that remember their places out."""
