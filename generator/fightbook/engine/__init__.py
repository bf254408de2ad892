"""Compiled steps and inputs in; rolls, odds and wording out. Standard library only, so it runs in Pyodide."""
