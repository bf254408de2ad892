"""Nodes in, the same nodes as the house rules change them out."""
