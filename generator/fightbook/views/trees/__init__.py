"""A system's requirements in, drawings of them out."""
