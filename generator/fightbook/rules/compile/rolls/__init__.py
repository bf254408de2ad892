"""Steps as written in, a type-checked program for the engine out."""
