"""Turns a pose into a drawing, and holds the shipped poses."""
