"""One system's shapes in, its typed and linked entries out."""
